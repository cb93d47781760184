import { catalogue } from '../catalogue';
import { numeral } from '../numbers';
import { withParticle } from '../particles';

/** What the coach says in any lesson. */
export const coachText = catalogue(
  {
    coach: 'Coach',
    next: 'Next',
    retry: 'Try again',
    finish: 'Continue',
    notQuite: 'Not quite: have another go.',
    howToPlay: 'Tap a card, then Play.',
    howToPick: 'Tap each of them, then Check.',
    playedFirst: 'Played first',
    drawToGoOn: 'Tap the deck to draw, and go on.',
    onYourOwn: 'On your own!',
    variation: 'No hints this time.',
  },
  {
    coach: '코치',
    next: '다음',
    retry: '다시 하기',
    finish: '계속',
    notQuite: '아쉬워요. 한 번 더 해 봐요.',
    howToPlay: '카드를 고르고 내기를 누르세요.',
    howToPick: '카드를 다 고른 뒤 확인을 누르세요.',
    playedFirst: '먼저 냄',
    drawToGoOn: '덱을 눌러 뽑으면 다음으로 넘어가요.',
    onYourOwn: '혼자 해 봐요!',
    variation: '이번에는 힌트가 없어요.',
  },
);

export const loboCoach = catalogue(
  {
    call: 'Add it up, type the new total, and call it.',
    draw: 'Now draw, before the next player plays.',
    oneMore: 'One down, one to go.',
    forgot: 'Too late: you did not draw, so your hand is a card short.',
    miscalled: (sum: string, total: number) => `${sum} is ${numeral(total)}, and a wrong call costs a life.`,
    lost: {
      elevens: (sum: string, total: number) => `${sum} = ${total}, a multiple of 11: that costs a life.`,
      bust: (sum: string, total: number) => `${sum} = ${total}, and 77 or more costs a life.`,
      standing: (_sum: string, total: number) => `Under these rules, leaving the total on ${total} costs a life.`,
    },
  },
  {
    call: '새 합을 계산해서 입력하고 외치세요.',
    draw: '다음 사람이 내기 전에 얼른 뽑으세요.',
    oneMore: '좋아요, 한 장 더 내세요.',
    forgot: '늦었어요! 카드를 안 뽑아서 패가 한 장 줄었어요.',
    miscalled: (sum, total) =>
      `${withParticle(sum, '은')} ${withParticle(numeral(total), '이에요')}. 잘못 외치면 라이프를 잃어요.`,
    lost: {
      elevens: (sum, total) => `${sum} = ${total}, 11의 배수라서 라이프를 잃어요.`,
      bust: (sum, total) => `${sum} = ${total}, 77 이상이라서 라이프를 잃어요.`,
      standing: (_sum, total) => `이 규칙에서는 합을 ${total}에 그대로 둬도 라이프를 잃어요.`,
    },
  },
);
