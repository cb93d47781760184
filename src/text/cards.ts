import type { GameId } from '../rules/game';
import { type Card, type Face, numberOf, type Special, suitOf } from '../rules/skull-king/cards';
import { catalogue } from './catalogue';
import { names } from './names';

export const cardText = catalogue(
  {
    suits: { green: 'Green', yellow: 'Yellow', purple: 'Purple', black: 'Black' },
    specials: {
      escape: 'Escape',
      loot: 'Loot',
      mermaid: 'Mermaid',
      navigator: 'Navigator',
      smuggler: 'Smuggler',
      gambler: 'Gambler',
      seer: 'Seer',
      quartermaster: 'Quartermaster',
      tigress: 'Tigress',
      'tigress:pirate': 'Tigress (Pirate)',
      'tigress:escape': 'Tigress (Escape)',
      whale: 'White Whale',
      kraken: 'Kraken',
    },
    pirate: 'Pirate',
    reverse: 'Reverse',
  },
  {
    suits: { green: '초록', yellow: '노랑', purple: '보라', black: '검정' },
    specials: {
      escape: '탈출',
      loot: '약탈',
      mermaid: '인어',
      navigator: '항해사',
      smuggler: '밀수꾼',
      gambler: '도박사',
      seer: '예언자',
      quartermaster: '갑판장',
      tigress: '티그리스',
      'tigress:pirate': '해적 티그리스',
      'tigress:escape': '탈출 티그리스',
      whale: '흰고래',
      kraken: '크라켄',
    },
    pirate: '해적',
    reverse: '리버스',
  },
);

function skullKingCardName(card: Card | Face): string {
  const suit = suitOf(card);
  if (suit) return `${cardText().suits[suit]} ${numberOf(card)}`;
  if (card === 'king') return names().games['skull-king'];
  return cardText().specials[card as Exclude<Special, 'king'>];
}

function loboCardName(card: string): string {
  return card === 'reverse' ? cardText().reverse : card.replace('x', '×').replace('-', '−');
}

export function cardName(game: GameId, card: string): string {
  return game === 'skull-king' ? skullKingCardName(card as Card) : loboCardName(card);
}
