import { withParticle } from '../../../../text/ko/particles';
import { numeral, percent, sum } from '../../../../text/numbers';
import type * as en from '../en/advice';

export const moves: typeof en.moves = {
  call: (total) => [`${numeral(total)} 외치기`, `${withParticle(numeral(total), '을')} 외치세요.`],
  draw: ['뽑기', '지금 뽑으세요.'],
  total: (total, owed) => `합이 ${numeral(total)}일 때${owed > 1 ? ` ${owed}장을 내야 했어요` : '였어요'}.`,
  reasonRoom: 48,
};

export const hints: typeof en.hints = {
  goesOut: (before) => `${before}에서는 뭘 내도 마지막 라이프를 잃어요.`,
  endsRound: (before) => `${before}에서는 안전한 수가 없어요. 라운드를 끝내면 라이프 하나로 그쳐요.`,
  playsOn: (before, total) => `${before}에서는 안전한 수가 없어요. ${total}도 라이프를 잃지만 라운드는 이어져요.`,
  onlySafeCard: (before) => `${numeral(before)}에서는 이것만 안전해요.`,
  opensFor: (total, card) => `합이 ${numeral(total)}일 때 ${withParticle(card, '을')} 이어서 내면 안전해요.`,
  doubles: (name, total, count) => `${name} 님은 ${numeral(total)}에서 ${count}장을 내야 해요.`,
  turns: (name, total) => `방향을 바꿔 ${withParticle(numeral(total), '을')} ${name} 님에게 넘겨요.`,
  tight: (name, total, most) => `${name} 님은 ${total}에서 ${most}까지만 더할 수 있어요.`,
  brink: (name, total) => `${name} 님은 ${total}에서 2도 더할 수 없어요.`,
  corner: (name, total) => `${name} 님은 ${total}에서 −10도 위험해요.`,
  noNumber: (before) => `${numeral(before)}에서 더할 수 있는 안전한 숫자가 없어요.`,
  shedHigh: (most) => `합이 ${withParticle(most, '을')} 넘기 전에 털어야 해요.`,
  savesRescues: (before, cards) =>
    `${numeral(before)}에서는 숫자로 충분하니 ${withParticle(cards.join(', '), '은')} 아껴 둬요.`,
  bestTotal: (total) => `합을 ${withParticle(numeral(total), '으로')} 두면 우승 확률이 가장 높아요.`,
  trap: (card, total) => `${withParticle(card, '을')} 내면 ${withParticle(total, '이')} 돼요.`,
  lastLife: (name) => `${name} 님은 라이프가 하나예요.`,
  shortHand: (name, count) => `${name} 님은 패가 ${count}장뿐이에요.`,
  keeps: (cards) => `${withParticle(cards.join(', '), '은')} 70대에 써요.`,
  reserve: (cards) => `아직 ${withParticle(cards.join(', '), '이')} 있어요.`,
  lastRescue: '위기 탈출 카드는 이게 끝이에요.',
  sum: (before, amount, total) => sum(before, amount, total),
  drawNow: '다음 카드가 먼저 나오면 패가 줄어들어요.',
  drawIsSafe: '패가 비어 있어서 늦더라도 이 한 장은 받아요.',
};

export const review: typeof en.review = {
  odds: (risk) => `이번 라운드에 라이프를 잃을 확률 ${percent(risk)}`,
  better: (card) => `${withParticle(card, '을')} 내는 쪽이 우승 확률이 더 높아요.`,
  wrongCall: (before, amount, total) => `${sum(before, amount, total)}인데, 잘못 외쳐서 라이프를 잃었어요.`,
  forgotDraw: {
    game: (lost) => `뽑기를 잊어서 게임이 끝날 때까지 패가 ${lost}장 줄었어요.`,
    round: (lost) => `뽑기를 잊어서 그 라운드 동안 패가 ${lost}장 줄었어요.`,
  },
  costALife: {
    elevens: (before, amount, total) => `${sum(before, amount, total)}, 11의 배수라서 라이프를 잃었어요.`,
    bust: (before, amount, total) => `${sum(before, amount, total)}, 77 이상이라서 라이프를 잃었어요.`,
    standing: (before) => `합이 11의 배수인 ${withParticle(before, '으로')} 남아서 라이프를 잃었어요.`,
  },
};

export const tips: typeof en.tips = {
  draw: '얼른 덱을 누르세요! 다음 사람이 내기 전에 뽑아야 해요.',
  drewForYou: '이번에는 대신 뽑았어요. 차례 끝에는 꼭 덱을 누르세요!',
  play: '카드를 내서 합에 더해요. 77 이상과 11의 배수는 피하세요.',
  call: '새 합을 계산해서 외치세요. 틀리면 라이프를 잃어요.',
  elevens: '조심하세요! 내면 합이 11의 배수가 되는 카드가 있어요.',
  bust: '77 이상을 만들면 라이프를 잃고 라운드가 끝나요.',
  minus: '조심하세요! −10을 내면 11의 배수가 돼요.',
  standing: '11의 배수에서는 0, ×2, 리버스를 내도 라이프를 잃어요.',
  double: '×2를 맞으면 두 장을 내요. 합은 한 장씩 따로 따져요.',
  swimming: '헤엄치는 중이에요. 한 번 더 잃으면 탈락해요.',
};
