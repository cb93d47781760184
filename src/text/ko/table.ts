import type * as en from '../en/table';
import { withParticle } from './particles';
import { PRODUCT } from './product';

export const table: typeof en.table = {
  seats: '플레이어',
  onTable: '테이블에 나온 카드',
  hand: '내 패',
  controls: '내 행동',
  you: '나',
  winning: '우세',
  playedBy: (name, card) => `${name} 님: ${card}`,
  yourHand: (cards) => `내 패: ${cards.join(', ')}.`,
  newCard: '새것',
  newCards: (cards) => `새로 받은 카드: ${cards.join(', ')}.`,
  cannotPlay: (card) => `${card}, 낼 수 없어요`,
  lostSlot: '뽑기를 잊어서 잃은 자리',
  toPlay: '지금 차례예요.',
  presence: { bot: '봇', away: '자리 비움', covered: '봇이 대신' },
  waitingFor: (who) =>
    who.length > 2 ? `${who.length}명을 기다리고 있어요…` : `${who.join(', ')} 님을 기다리고 있어요…`,
  turnTitle: `내 차례! · ${PRODUCT}`,
  deck: '덱',
  keypad: { typed: '외칠 합', minus: '빼기 부호', erase: '지우기' },
  picked: (count, of) => `${of}장 중 ${count}장을 골랐어요`,
  ready: '다음 라운드',
  roundOver: '라운드가 끝났어요.',
  roundResult: (round) => `${round}라운드`,
  scores: '점수표',
  thisRound: '이번 라운드',
  nothingYet: '아직 없어요.',
  round: '라운드',
  total: '총점',
  log: '기록',
  menu: '메뉴',
  settings: '설정',
  keys: (hasDeck) =>
    `키보드: ← → 고르기, Enter 내기, 숫자 키로 숫자 입력, ${hasDeck ? 'D 뽑기, ' : ''}S 점수표, H 힌트(힌트가 켜져 있을 때).`,
  standings: '최종 순위',
  wins: (who) => (who.length > 1 ? `${who.join(', ')} 님이 공동 우승했어요!` : `${who[0]} 님이 우승했어요!`),
  youWin: '우승했어요!',
  place: (place) => `${place}위`,
  chart: '라운드별 점수',
};

export const move: typeof en.move = {
  play: (card) => [`${card} 내기`, `${withParticle(card, '을')} 내세요.`],
  goOn: ['계속하기', '계속하세요.'],
  round: (round) => `${round}라운드`,
};

export const hint: typeof en.hint = {
  hint: '힌트',
  notNow: '힌트는 내 차례에 볼 수 있어요.',
  aim: '힌트는 내게 보이는 것만으로 따진, 게임에서 이길 확률이 가장 높은 수예요.',
  onlyMove: '다른 선택이 없어요.',
};

export const reference: typeof en.reference = {
  title: (game) => `${game} 규칙`,
  game: '게임',
  inForce: '지금 적용되는 옵션',
  unused: '지금은 쓰지 않는 규칙',
};
