import { catalogue } from './catalogue';
import { counted, percent, signed } from './numbers';

const tenths = (amount: number): number => Math.max(1, Math.round(amount * 10)) / 10;
const lives = (count: number): string => `${count} ${count === 1 ? 'life' : 'lives'}`;

export const reviewText = catalogue(
  {
    title: 'Review',
    working: 'Going over your decisions…',
    found: (count: number): string =>
      [
        'No clear mistakes. Well played!',
        'Only one decision clearly cost you',
        'Only two decisions clearly cost you',
        'Your three costliest decisions',
      ][count],
    method: 'Judged only on what you could see, averaged over the hands that the others might have held.',
    cost: {
      points: (amount: number) => `Cost about ${counted(Math.round(amount), 'point')}`,
      lives: (amount: number) => `Cost ${amount === 1 ? '' : 'about '}${lives(tenths(amount))}`,
    },
    odds: {
      points: (risk: number) => `${percent(1 - risk)} to make the bid`,
      lives: (risk: number) => `${percent(risk)} to lose a life this round`,
    },
    onTable: 'On the table',
    hand: 'Your hand',
    made: 'You chose',
    better: 'Better',
    reasons: {
      likeliestBid: 'With these cards, that bid comes true more often.',
      bestPayingBid: 'That bid comes true less often, but earns more on average.',
    },
    retry: 'Try again from here',
    watch: 'Watch',
    onceMore: 'Start this try again',
    backToReview: 'Back to the review',
    compared: {
      points: (now: number, before: number) => `This try: ${signed(now)} points. In the game: ${signed(before)}.`,
      lives: (now: number, before: number) =>
        `This try: ${lives(Math.abs(now))} lost. In the game: ${Math.abs(before)}.`,
    },
  },
  {
    title: '복기',
    working: '내 선택을 되짚어 보고 있어요…',
    found: (count) =>
      [
        '뚜렷한 실수가 없어요. 잘했어요!',
        '아쉬운 선택은 하나뿐이에요',
        '아쉬운 선택은 둘뿐이에요',
        '가장 아쉬운 선택 세 가지',
      ][count],
    method: '그때 볼 수 있던 것만으로, 상대가 들고 있을 법한 패를 두루 따져서 평균을 냈어요.',
    cost: {
      points: (amount) => `약 ${Math.round(amount)}점 손해`,
      lives: (amount) => `라이프 ${amount === 1 ? '' : '약 '}${tenths(amount)}개 손해`,
    },
    odds: {
      points: (risk) => `예측 성공률 ${percent(1 - risk)}`,
      lives: (risk) => `이번 라운드에 라이프를 잃을 확률 ${percent(risk)}`,
    },
    onTable: '나와 있던 카드',
    hand: '내 패',
    made: '내 선택',
    better: '더 나은 수',
    reasons: {
      likeliestBid: '이 패로는 그 예측을 더 자주 맞혀요.',
      bestPayingBid: '맞힐 확률은 더 낮지만 평균 점수가 더 높아요.',
    },
    retry: '여기부터 다시 하기',
    watch: '장면 보기',
    onceMore: '같은 장면 다시 하기',
    backToReview: '복기로 돌아가기',
    compared: {
      points: (now, before) => `이번에는 ${signed(now)}점, 실제 게임에서는 ${signed(before)}점이었어요.`,
      lives: (now, before) => `잃은 라이프가 이번에는 ${Math.abs(now)}개, 실제 게임에서는 ${Math.abs(before)}개였어요.`,
    },
  },
);
