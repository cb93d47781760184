import { withParticle } from '../../../../text/ko/particles';
import type * as en from '../en/asides';

export const asides: typeof en.asides = {
  the: (name) => name,
  any: { pirate: '해적', mermaid: '인어', monster: '괴물' },
  sureToWin: '반드시 이겨요.',
  onlyThreats: (cards) => `${cards.join(', ')}만 막을 수 있어요.`,
  mayTrump: (name) => `${name} 님은 이 색이 없어 검정을 낼 수 있어요.`,
  shouldWin: (cards) => `${withParticle(cards.join(', '), '으로')} 딸 수 있을 거예요.`,
  shouldWinLater: (cards) => `나중에 ${withParticle(cards.join(', '), '으로')} 딸 수 있을 거예요.`,
  bestHope: (name) => `그나마 ${withParticle(name, '이')} 유력해요.`,
  bestHopeLater: (name) => `남은 패에서는 ${withParticle(name, '이')} 그나마 유력해요.`,
  oneTooMany: (name) => `${withParticle(name, '이')} 괜히 이길 수 있어요.`,
  allShouldLose: '어느 카드도 이기지 않을 거예요.',
  restShouldLose: '남은 패는 이기지 않을 거예요.',
  brief: {
    likeliestBid: (chance) => `${chance}로 가장 안전해요.`,
    bestPayingBid: (chance) => `${chance}지만 평균 점수가 최고예요.`,
    closeBid: (chance) => `${chance}로 근소한 선택이에요.`,
    takeTrick: (chance) => `딸 확률은 ${chance}예요.`,
    takeBonus: (points) => `보너스 ${points}점을 노려요.`,
    bestChance: (chance) => `예측 성공률은 ${chance}예요.`,
    duck: '이번에는 져야 해요.',
    shedDanger: '질 수 있을 때 털어 내요.',
    waitForBetter: '이번 트릭은 넘겨요.',
  },
};
