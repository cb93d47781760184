import { catalogue } from './catalogue';

/** The games' names are their publishers' marks: every other catalogue takes them from here. */
export const names = catalogue(
  { product: 'Eleven Seas', games: { 'skull-king': 'Skull King', 'lobo-77': 'Lobo 77' } },
  { product: '일레븐 시즈', games: { 'skull-king': '스컬킹', 'lobo-77': '로보 77' } },
);
