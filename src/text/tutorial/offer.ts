import { catalogue } from '../catalogue';
import { withParticle } from '../particles';

/** The little of the tutorial that the first screen needs. */
export const offerText = catalogue(
  {
    learn: 'Learn',
    rules: 'Rules',
    title: 'New here? Learn in 3 minutes',
    titleFor: (game: string) => `New to ${game}?`,
    whileWaiting: 'Learn in 3 minutes while you wait',
    decline: 'No thanks',
  },
  {
    learn: '배우기',
    rules: '규칙',
    title: '처음이세요? 3분이면 배워요',
    titleFor: (game) => `${withParticle(game, '이')} 처음이세요?`,
    whileWaiting: '기다리는 동안 3분 만에 배우기',
    decline: '괜찮아요',
  },
);
