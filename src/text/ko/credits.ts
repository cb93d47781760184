import type * as en from '../en/credits';

export const credits: typeof en.credits = {
  unofficial: (games) =>
    `팬이 만든 비공식 게임이에요. ${games.join(', ')}의 권리는 각 작가와 출판사에 있고, 이 게임은 그분들이 만들거나 승인한 것이 아니에요. 재미있었다면 실물 게임도 사 주세요.`,
  ownWork: '아래 작품을 뺀 코드와 그림, 효과음, 음악은 모두 이 게임을 위해 만들었어요.',
  translations:
    '번역은 언어 모델이 썼어요. 문장을 고치거나 언어를 추가하려면 소스 코드의 docs/languages.md를 봐 주세요.',
  groups: { icons: '아이콘 (색을 바꿔 썼어요)', fonts: '글꼴', libraries: '라이브러리' },
  licences: '라이선스 전문 보기',
};
