import { withParticle } from '../../../../text/ko/particles';
import { percent } from '../../../../text/numbers';
import type * as en from '../en/advice';
import { NAME } from '../name';

export const moves: typeof en.moves = {
  discard: (cards) => [`${cards.join(', ')} 버리기`, `${withParticle(cards.join(', '), '을')} 버리세요.`],
  bid: (tricks) => [`예측 ${tricks}`, `${withParticle(tricks, '으로')} 예측하세요.`],
  keepBid: (bid) => [`예측 ${bid} 그대로`, `${bid} 그대로 두세요.`],
  shiftBid: (bid) => [`예측을 ${withParticle(bid, '으로')} 변경`, `${withParticle(bid, '으로')} 바꾸세요.`],
  allIn: ['올인', '올인하세요.'],
  playSafe: ['안전하게', '안전하게 가세요.'],
  stake: (points) => [`${points}점 걸기`, `${points}점을 거세요.`],
  noStake: ['안 걸기', '걸지 마세요.'],
  leadYourself: ['직접 먼저 내기', '직접 먼저 내세요.'],
  giveLead: (name) => [`${name} 님이 먼저 내기`, `${name} 님이 먼저 내게 하세요.`],
  walk: (pirate) => [`${pirate} 없애기`, `${withParticle(pirate, '을')} 없애세요.`],
  force: (name) => [`${name} 님 지목`, `${name} 님을 고르세요.`],
  trick: (round, trick) => `${round}라운드, 트릭 ${trick}`,
  beforeBids: (hands, leader) =>
    `${hands}인 테이블이고, ${leader === null ? '먼저 내는 자리였어요' : `${leader} 님이 선이었어요`}.`,
  tally: (bid, won) => `예측은 ${bid}, 그때까지 딴 트릭은 ${won}개였어요.`,
};

export const hints: typeof en.hints = {
  likeliestBid: (chance) => `맞힐 확률이 ${chance}로 가장 높아요.`,
  bestPayingBid: (chance) => `확률은 ${chance}지만 평균 점수가 가장 높아요.`,
  bidForTheWin: (chance) => `확률은 ${chance}지만 우승을 노리기에 가장 좋아요.`,
  breakBid: (name) => `${name} 님의 예측이 빗나가기 쉬워져요.`,
  takeTrick: (need, chance) => `트릭이 ${need}개 더 필요하고, 이번에 딸 확률은 ${chance}예요.`,
  takeBonus: (points) => `필요한 트릭과 보너스 ${points}점을 함께 노릴 수 있어요.`,
  duck: '트릭을 더 따면 안 되는데, 이 카드는 질 가능성이 커요.',
  shedDanger: '지금은 질 것 같지만, 들고 있으면 원치 않는 트릭을 딸 수 있어요.',
  waitForBetter: (need) => `이번 트릭은 넘기고, 남은 카드로 ${need}개를 노리세요.`,
  lockMonsters: (points) => `괴물을 가둬서, 예측을 맞히면 ${points}점을 더 받아요.`,
  playLast: (chance) => `맨 끝에 낼 수 있고, 예측을 맞힐 확률은 ${chance}예요.`,
  limitLoss: '예측은 이미 맞힐 수 없으니 지금은 이게 최선이에요.',
  needsQuartermaster: '남은 트릭을 다 따고 갑판장으로 예측을 낮추면 맞혀요.',
  bestChance: (chance) => `그러면 예측을 맞힐 확률이 ${chance}예요.`,
  worthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 걸어 볼 만해요.`,
  notWorthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 무리할 필요가 없어요.`,
};

export const review: typeof en.review = {
  odds: (risk) => `예측 성공률 ${percent(1 - risk)}`,
  reasons: {
    likeliestBid: () => '이 패로는 그 예측을 더 자주 맞혀요.',
    bestPayingBid: () => '맞힐 확률은 더 낮지만 평균 점수가 더 높아요.',
    takeTrick: (need, chance) => `트릭이 ${need}개 더 필요했고, 더 나은 카드로 딸 확률은 ${chance}였어요.`,
    takeBonus: (points) => `필요한 트릭과 보너스 ${points}점을 함께 노릴 수 있었어요.`,
    duck: '트릭을 더 따면 안 됐고, 더 나은 카드는 질 가능성이 컸어요.',
    shedDanger: '더 나은 카드는 여기서는 질 것 같지만, 들고 있으면 원치 않는 트릭을 딸 수 있어요.',
    waitForBetter: (need) => `이번 트릭은 넘기고, 남은 카드로 ${need}개를 노리는 편이 나았어요.`,
    lockMonsters: (points) => `심해 궤짝을 냈다면 예측을 맞혔을 때 ${points}점을 더 받았어요.`,
    playLast: (chance) => `일제 사격을 내면 맨 끝에 낼 수 있고, 예측을 맞힐 확률은 ${chance}예요.`,
    limitLoss: '예측은 이미 맞힐 수 없었지만, 평균 점수는 더 높일 수 있었어요.',
    needsQuartermaster: '남은 트릭을 다 따고 갑판장으로 예측을 낮춰야 맞힐 수 있었어요.',
    bestChance: (chance) => `그러면 평균 점수가 더 높고, 예측을 맞힐 확률은 ${chance}예요.`,
    worthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 그만큼 걸어 볼 만했어요.`,
    notWorthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 무리할 필요가 없었어요.`,
  },
  betterPayingBid: '맞힐 확률은 비슷하지만 평균 점수가 더 높아요.',
  betterLater: '이번 트릭을 딸 확률은 두 카드가 비슷하지만, 남은 라운드에서 차이가 나요.',
  betterLost: '이번 트릭은 지는 편이 나은데, 낸 카드는 이길 가능성이 훨씬 컸어요.',
};

export const tips: typeof en.tips = {
  bid: '트릭을 몇 번 딸지 예측하세요. 딱 맞혀야 점수가 커요.',
  play: '내 차례예요. 카드를 고르고 내기를 누르세요.',
  leadSuit: '지금은 리드 수트 중 가장 높은 카드가 이기고 있어요.',
  follow: '리드 수트가 패에 있으면 그 색이나 특수 카드만 낼 수 있어요.',
  black: '패에 리드 수트가 없으니 검정도 돼요. 다른 색을 다 이겨요.',
  offSuit: '리드 수트가 없으니 뭐든 되지만, 내 숫자 카드로는 못 이겨요.',
  noSuit: (card) => `숫자보다 ${card} 카드가 먼저 나와서 따라 낼 수트가 없어요.`,
  made: '예측한 만큼 땄어요. 이제부터는 져야 해요!',
  circle: `해적은 인어를, 인어는 ${withParticle(NAME.ko, '을')}, ${withParticle(NAME.ko, '은')} 해적을 이겨요.`,
  escape: '탈출은 가장 약해요. 따기 싫은 트릭에 쓰세요.',
  tigress: '티그리스는 낼 때 해적과 탈출 중에서 골라요.',
  kraken: '크라켄이 나온 트릭은 아무도 따지 못해요.',
  whale: '흰고래가 나오면 색과 상관없이 가장 높은 숫자가 이겨요.',
  monsters: '크라켄은 승자 없음, 흰고래는 높은 숫자 승! 겹치면 나중 카드를 따라요.',
  stingray: '가오리가 나오면 색과 상관없이 가장 낮은 숫자가 이겨요.',
  locker: '심해 궤짝은 트릭의 괴물을 모두 없애요. 트릭은 못 따요.',
  plank: '널빤지는 모두 낸 뒤에 해적 한 명을 없애요. 트릭은 못 따요.',
  volley: '일제 사격을 내면 맨 끝에 한 장을 더 내고, 마지막 트릭은 쉬어요.',
  mate: `부선장은 해적을 이기지만 ${withParticle(NAME.ko, '과')} 인어에게는 져요.`,
  wild: '와일드 15는 초록, 노랑, 보라 중 가장 높지만 검정은 못 돼요.',
  zeroOrTop: '0/14는 낼 때 0과 14 중에서 골라요.',
  fives: '−5나 +5가 적힌 카드는 따 간 사람이 예측을 맞히면 그 점수가 붙어요.',
  loot: '약탈은 지는 대신, 승자와 둘 다 예측을 맞히면 20점씩 받아요.',
  power: '해적으로 따면 능력을 써요. 카드를 꾹 누르면 설명이 나와요.',
  risk: '올인하면 카드당 10점 대신 15점이지만, 딱 맞혀야만 받아요.',
  ghost: '유령은 수트와 상관없이 맨 위 카드를 내고, 트릭도 따 가요.',
};
