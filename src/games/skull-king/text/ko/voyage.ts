import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  harbour: { name: '고향 항구', twist: '한 장부터 다섯 장까지, 짧은 다섯 라운드예요.' },
  doldrums: {
    name: '무풍지대',
    twist: '패가 아홉 장에서 한 장으로 줄고, 0 예측에 실패하면 받은 카드 한 장마다 10점을 잃어요.',
  },
  deep: { name: '괴물의 심해', twist: '크라켄, 흰고래, 약탈 카드가 들어가요.' },
  cove: { name: '해적의 만', twist: '해적으로 트릭을 따면 능력을 써요. 티그리스는 능력이 없어요.' },
  reef: { name: '도박꾼의 암초', twist: '몇 트릭이든 맞히면 점수가 같고, 올인도 할 수 있어요.' },
  throne: { name: '왕의 바다', twist: '괴물, 약탈, 해적 능력, 확장판이 한꺼번에 나와요.' },
};

export const goal: typeof en.goal = {
  makeBids: (count) => [`예측 ${count}번 성공하기`, '이길 만한 카드 수만큼 예측하고, 다 땄으면 나머지는 져 주세요.'],
  makeZero: ['0 예측 성공하기', '낮은 카드와 탈출이 많을 때 노리고, 높은 카드는 더 높은 카드 밑에 버리세요.'],
  makeBidOf: (tricks) => [`${tricks} 이상 예측하고 성공하기`, '해적, 킹, 높은 검정 카드를 한 트릭씩으로 세어 보세요.'],
  stayClose: ['예측을 2 이상 빗나가지 않기', '하나를 더 땄다고 또 딸 필요는 없어요.'],
  earnBonuses: (points) => [`보너스 ${points}점 받기`, '최고 숫자와 캐릭터를 잡으세요. 예측에 성공해야 받아요.'],
  shareLoot: ['동맹 점수 받기', '트릭이 필요한 사람에게 약탈을 주세요. 둘 다 예측에 성공해야 해요.'],
  winAllOrNothing: (count) => [`올인 ${count}번 성공하기`, '확실히 이길 카드와 확실히 질 카드만 있을 때 걸어 보세요.'],
  usePower: ['능력을 쓴 라운드에서 예측 성공하기', '트릭이 필요하고 킹이 뒤따르지 않을 것 같을 때 해적을 내세요.'],
};
