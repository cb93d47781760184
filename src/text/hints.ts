import { catalogue } from './catalogue';
import { counted, numeral } from './numbers';

const sum = (before: number, amount: number, total: number): string =>
  `${numeral(before)} ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} = ${numeral(total)}`;

/** A reason follows its move's advice in a caption of about 100 Latin or 50 Korean characters. */
export const hintText = catalogue(
  {
    hint: 'Hint',
    notNow: 'Ask for a hint when it is your move.',
    reasons: {
      onlyMove: 'You have no other choice.',
      likeliestBid: (chance: string) => `No bid is easier to make: your chance is ${chance}.`,
      bestPayingBid: (chance: string) => `Not the likeliest, at ${chance}, but it earns the most on average.`,
      bidForTheWin: (chance: string) => `Made ${chance} of the time, it is your best shot at finishing first.`,
      takeTrick: (need: number, chance: string) =>
        `You need ${counted(need, 'more trick')}, and its chance to take this one is ${chance}.`,
      takeBonus: (points: number) => `It should take a trick that you need, with ${points} bonus points.`,
      duck: 'You want no more tricks, and it should lose this one.',
      shedDanger: 'It should lose now. Kept, it could win a trick that you don’t want.',
      waitForBetter: (need: number) => `Let this trick go, and keep cards for the ${need} you still need.`,
      betterLater:
        'The two cards are about as likely to take this trick, but this one leaves you better placed after it.',
      betterLost: 'You were better off losing this trick, and your card was much likelier to take it.',
      breakBid: (name: string) => `It makes ${name} likelier to miss their bid.`,
      limitLoss: 'Your bid is out of reach, and this does the least harm.',
      bestChance: (chance: string) => `Your chance of making your bid is then ${chance}.`,
      worthTheRisk: (chance: string) => `With a chance of ${chance} to make your bid, it is worth the risk.`,
      notWorthTheRisk: (chance: string) => `With a chance of ${chance} to make your bid, it isn’t worth the risk.`,
      onlySafeCard: 'Any other card would cost you a life.',
      noSafeCard: 'Every card costs a life, and none does better than this one.',
      lesserEvil: 'It costs a life now, but a safe card would probably cost more.',
      shedHigh: 'It is your highest safe number, and will be harder to play later.',
      keepRescue: 'It is safe, and saves a rescue card for a tighter spot.',
      pressure: (name: string) => `It is safe, and makes ${name} likelier to lose a life.`,
      staySafe: 'It is safe, and leaves you best placed for the rest of the round.',
      sum: (before: number, amount: number, total: number) => `${sum(before, amount, total)}.`,
      drawNow: 'If the next card lands first, your hand stays smaller.',
    },
  },
  {
    hint: '힌트',
    notNow: '힌트는 내 차례에 볼 수 있어요.',
    reasons: {
      onlyMove: '다른 선택이 없어요.',
      likeliestBid: (chance) => `맞힐 확률이 ${chance}로 가장 높아요.`,
      bestPayingBid: (chance) => `확률은 ${chance}지만 평균 점수가 가장 높아요.`,
      bidForTheWin: (chance) => `확률은 ${chance}지만 우승을 노리기에 가장 좋아요.`,
      takeTrick: (need, chance) => `트릭이 ${need}개 더 필요하고, 이번에 딸 확률은 ${chance}예요.`,
      takeBonus: (points) => `필요한 트릭과 보너스 ${points}점을 함께 노릴 수 있어요.`,
      duck: '트릭을 더 따면 안 되는데, 이 카드는 질 가능성이 커요.',
      shedDanger: '지금은 질 것 같지만, 들고 있으면 원치 않는 트릭을 딸 수 있어요.',
      waitForBetter: (need) => `이번 트릭은 넘기고, 남은 카드로 ${need}개를 노리세요.`,
      betterLater: '이번 트릭을 딸 확률은 두 카드가 비슷하지만, 이 카드를 내야 뒤가 더 편해요.',
      betterLost: '이번 트릭은 지는 편이 나은데, 낸 카드는 이길 가능성이 훨씬 컸어요.',
      breakBid: (name) => `${name} 님의 예측이 빗나가기 쉬워져요.`,
      limitLoss: '예측은 이미 맞힐 수 없으니 손해를 줄여요.',
      bestChance: (chance) => `그러면 예측을 맞힐 확률이 ${chance}예요.`,
      worthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 걸어 볼 만해요.`,
      notWorthTheRisk: (chance) => `예측을 맞힐 확률이 ${chance}라서 무리할 필요가 없어요.`,
      onlySafeCard: '다른 카드를 내면 라이프를 잃어요.',
      noSafeCard: '무엇을 내도 라이프를 잃는데, 이보다 나은 카드는 없어요.',
      lesserEvil: '라이프를 하나 잃지만, 안전한 카드를 내면 더 잃기 쉬워요.',
      shedHigh: '안전한 숫자 중 가장 크고, 나중에는 내기 어려워요.',
      keepRescue: '안전하고, 위기 탈출용 카드를 아낄 수 있어요.',
      pressure: (name) => `나는 안전하고, ${name} 님은 라이프를 잃기 쉬워져요.`,
      staySafe: '안전하고, 남은 라운드를 버티기에 가장 좋아요.',
      sum: (before, amount, total) => sum(before, amount, total),
      drawNow: '다음 카드가 먼저 나오면 패가 줄어들어요.',
    },
  },
);
