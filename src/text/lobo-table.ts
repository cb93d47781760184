import { catalogue } from './catalogue';
import { counted, numeral } from './numbers';
import { withParticle } from './particles';

/** What stands on the Lobo table, and what it asks of the player. */
export const loboTable = catalogue(
  {
    round: (round: number) => `Round ${round}`,
    direction: (clockwise: boolean): string => (clockwise ? 'Clockwise' : 'Anticlockwise'),
    total: 'Total',
    totalIs: (total: number) => `The total is ${numeral(total)}.`,
    swimming: 'Swimming',
    out: 'Out',
    tags: {
      owes: (count: number) => `Play ${count}`,
      draws: (count: number) => `Draw ${count}`,
      lostSlots: (count: number) => `✕${count}`,
      assists: (sums: boolean, draws: boolean): string => (sums && draws ? 'Auto' : sums ? 'Auto +' : 'Auto draw'),
    },
    spoken: {
      tokens: (count: number) => `${counted(count, 'life token')} left.`,
      swimming: 'Swimming: one more loss and out.',
      out: 'Out of the game.',
      lostSlots: (count: number) => `${counted(count, 'card')} lost to forgotten draws.`,
      sums: 'Sums are automatic.',
      draws: 'Draws are automatic.',
    },
    ask: {
      play: 'Your turn! Stay under 77, and off 11, 22, 33…',
      playMore: (count: number) => `×2! You must play ${counted(count, 'card')}, one at a time.`,
      playLast: 'One more card to play.',
      confirmPlay: 'Play',
      call: 'Call the new total.',
      confirmCall: 'Call',
      draw: (count: number) => (count > 1 ? `Draw ${count}` : 'Draw'),
    },
    refusals: {
      notNow: 'That cannot be done right now.',
      notYourTurn: 'It is not your turn yet.',
      notInHand: 'You do not hold that card.',
      callFirst: 'Call the total first.',
      nothingToDraw: 'You have nothing to draw.',
      needsNumber: 'After ×2, at least one of your cards must be a number.',
      noDoubleFirst: 'After ×2, your first card cannot be another ×2.',
    },
    sheet: {
      legend: 'Tokens left. With 0 you swim, and ✕ is out.',
      tokens: (count: number) => counted(count, 'token'),
      lost: 'Lives lost',
      pile: 'Played since the last shuffle',
    },
  },
  {
    round: (round) => `${round}라운드`,
    direction: (clockwise) => (clockwise ? '시계 방향' : '반시계 방향'),
    total: '합',
    totalIs: (total) => `지금 합은 ${withParticle(numeral(total), '이에요')}.`,
    swimming: '헤엄 중',
    out: '탈락',
    tags: {
      owes: (count) => `${count}장 내기`,
      draws: (count) => `${count}장 뽑기`,
      lostSlots: (count) => `✕${count}`,
      assists: (sums, draws) => (sums && draws ? '자동' : sums ? '자동 합' : '자동 뽑기'),
    },
    spoken: {
      tokens: (count) => `라이프 토큰이 ${count}개 남았어요.`,
      swimming: '헤엄치는 중이에요. 한 번 더 잃으면 탈락해요.',
      out: '탈락했어요.',
      lostSlots: (count) => `뽑기를 잊어서 패가 ${count}장 줄었어요.`,
      sums: '합을 자동으로 계산해요.',
      draws: '카드를 자동으로 뽑아요.',
    },
    ask: {
      play: '내 차례! 77 이상과 11의 배수를 피하세요.',
      playMore: (count) => `×2! 한 장씩 모두 ${count}장을 내야 해요.`,
      playLast: '한 장 더 내세요.',
      confirmPlay: '내기',
      call: '새 합을 외치세요.',
      confirmCall: '외치기',
      draw: (count) => (count > 1 ? `${count}장 뽑기` : '뽑기'),
    },
    refusals: {
      notNow: '지금은 할 수 없어요.',
      notYourTurn: '아직 내 차례가 아니에요.',
      notInHand: '패에 없는 카드예요.',
      callFirst: '먼저 합을 외치세요.',
      nothingToDraw: '지금은 뽑을 카드가 없어요.',
      needsNumber: '×2 다음에는 숫자 카드를 한 장 이상 내야 해요.',
      noDoubleFirst: '×2 다음에는 첫 장으로 ×2를 낼 수 없어요.',
    },
    sheet: {
      legend: '남은 토큰이에요. 0이면 헤엄치는 중, ✕는 탈락이에요.',
      tokens: (count) => `토큰 ${count}개`,
      lost: '잃은 라이프',
      pile: '마지막으로 섞은 뒤에 나온 카드',
    },
  },
);
