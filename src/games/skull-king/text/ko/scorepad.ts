import { withParticle } from '../../../../text/ko/particles';
import { numeral, signed } from '../../../../text/numbers';
import type * as en from '../en/scorepad';
import { NAME } from '../name';

export const tile: typeof en.tile = {
  captured: '잡은 카드',
  captures: {
    pirate: `${withParticle(NAME.ko, '으로')} 잡은 해적`,
    fleeingTigress: `${withParticle(NAME.ko, '으로')} 잡은 탈출 티그리스`,
    mermaid: '해적으로 잡은 인어',
    king: `인어로 잡은 ${NAME.ko}`,
    mate: `${withParticle(NAME.ko, '이나')} 인어로 잡은 부선장`,
    secondSeven: '감점 7',
    secondEight: '보너스 8',
    monster: '궤짝에 가둔 괴물',
  },
  alliances: '가져온 약탈',
  lootOf: (name) => `${name} 님의 약탈`,
  each: (points) => `각자 +${points}`,
  powers: '해적 능력',
  stake: (points) => `도박사 ${points}점 베팅`,
  shift: (by) => `예측 ${signed(by)}`,
  risk: '예측 공개 뒤의 선택',
  allOrNothing: '올인',
  orNothing: (points) => `${points}점 아니면 0점`,
};

export const deck: typeof en.deck = {
  voided: '괴물 등으로 아무도 못 딴 트릭',
  cannotVoid: '괴물이 트릭을 없앴다면 메뉴의 “규칙 바꾸기”에서 괴물을 넣어 주세요.',
  onlyOne: (card, name) => `${withParticle(card, '은')} 덱에 한 장뿐인데, ${name} 님이 이미 잡았어요.`,
  usedOnce: (card, name) => `${withParticle(card, '은')} 덱에 한 장뿐인데, ${name} 님이 이미 썼어요.`,
  atMost: {
    pirate: (count) => `해적은 티그리스까지 덱에 ${count}장뿐이에요.`,
    mermaid: (count) => `인어는 덱에 ${count}장뿐이에요.`,
    secondSeven: (count) => `감점 7은 덱에 ${count}장뿐이에요.`,
    secondEight: (count) => `보너스 8은 덱에 ${count}장뿐이에요.`,
    monster: (count) => `괴물은 덱에 ${count}장뿐이에요.`,
    loot: (count) => `약탈은 덱에 ${count}장뿐이에요.`,
  },
  kingBothWays: `${withParticle(NAME.ko, '은')} 한 트릭에만 나와요. 해적을 잡으면서 인어에게 잡힐 수는 없어요.`,
  mermaidBothWays: `${withParticle(NAME.ko, '을')} 잡은 인어가 해적에게 잡힐 수는 없어요.`,
  tooManyPirates: (count) => `해적은 티그리스까지 ${count}장뿐이에요. 인어를 잡은 해적도 세면 모자라요.`,
  monsterBothWays: '궤짝에 갇힌 괴물은 트릭을 없애지 못해요. 둘 다 되기에는 덱에 괴물이 모자라요.',
  trickTooSmall: (most) => `${withParticle(NAME.ko, '이')} 나온 트릭에 다른 카드는 ${most}장까지만 들어가요.`,
  noTrick: (name) => `${name} 님은 딴 트릭이 없어서 카드를 잡거나 해적 능력을 쓸 수 없어요.`,
  tooFewTricks: (name, needed, won) => `이만큼 잡으려면 트릭이 ${needed}개는 필요한데, ${name} 님은 ${won}개를 땄어요.`,
  shiftedOut: (name, bid, cards) =>
    `갑판장이 ${name} 님의 예측을 ${withParticle(numeral(bid), '으로')} 바꿀 수는 없어요. 예측은 0부터 ${cards}까지예요.`,
};

export const trick: typeof en.trick = {
  player: (place) => `${place}번`,
  specials: '특수',
  bonus: (points, items) => `예측에 성공하면 보너스 ${signed(points)}점이에요 (${items}).`,
  noBonus: '승자가 받는 보너스는 없어요.',
  plank: '널빤지로 빠지는 해적은?',
  volley: '마지막 카드를 낸 사람은?',
  volleyChoices: ['일제 사격을 낸 사람', '다음 사람'],
};
