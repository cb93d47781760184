import { bonusValues } from '../../../../rules/skull-king/bonuses';
import type * as en from '../en/box';
import { NAME } from '../name';

const schmidt = bonusValues({ bonuses: 'schmidt' });

export const box: typeof en.box = {
  blurb: '트릭 수를 예측해요',
  presetsNote:
    '공식 룰은 설명서 그대로예요. 하우스 룰은 14가 없고, 0 예측 실패에 더 너그러워요. 슈미트판은 보너스가 적어요.',
  conflicts: {
    ghostNeedsTwo: '유령 패는 두 명일 때만 쓸 수 있어요.',
    ghostWithoutLoot: '유령 패와 약탈은 함께 쓸 수 없어요.',
    allOrNothingNeedsEvenStakes: '올인은 균등 배점에서만 쓸 수 있어요.',
    expansionNeedsFourteen: '확장판은 숫자 카드가 1부터 14까지일 때만 쓸 수 있어요.',
  },
  addFourteens: '14 넣기',
  atMost: (players, cards) => `${players}명이면 최대 ${cards}장씩만 받아요.`,
  cleanRounds: '예측 성공률',
};

export const card: typeof en.card = {
  suits: { green: '초록', yellow: '노랑', purple: '보라', black: '검정' },
  numbered: (suit, number) => `${suit} ${number}`,
  specials: {
    escape: '탈출',
    loot: '약탈',
    mermaid: '인어',
    navigator: '항해사',
    smuggler: '밀수꾼',
    gambler: '도박사',
    seer: '예언자',
    quartermaster: '갑판장',
    king: NAME.ko,
    tigress: '티그리스',
    'tigress:pirate': '해적 티그리스',
    'tigress:escape': '탈출 티그리스',
    whale: '흰고래',
    kraken: '크라켄',
    enforcer: '집행관',
    mate: '부선장',
    stingray: '가오리',
    locker: '심해 궤짝',
    plank: '널빤지',
    volley: '일제 사격',
    wild: '와일드 15',
  },
  variants: {
    second: (card, points) => `${points}점짜리 ${card}`,
    declared: (card) => `선언한 ${card}`,
    wild: (suit) => `${suit} 와일드 15`,
  },
  pirate: '해적',
};

export const option: typeof en.option = {
  schedule: {
    label: '라운드별 카드 수',
    values: {
      '1-10': '1장부터 10장까지',
      '1-5': '1장부터 5장까지',
      even: '2, 4, 6, 8, 10장',
      '6-10': '6장부터 10장까지',
      fives: '5장씩 5라운드',
      tens: '10장씩 10라운드',
      falling: '9, 7, 5, 3, 1장',
      single: '1장으로 1라운드',
    },
  },
  topNumber: { label: '숫자 카드', values: { 13: '1부터 13까지', 14: '1부터 14까지' } },
  loot: { label: '약탈', hint: '트릭 승자와 동맹을 맺어요. 둘 다 예측에 성공하면 20점씩 받아요.' },
  kraken: { label: '크라켄', hint: '트릭을 삼켜서 아무도 따지 못해요.' },
  whale: { label: '흰고래', hint: '수트와 특수 카드가 힘을 잃고, 가장 높은 숫자가 이겨요.' },
  powers: { label: '해적 능력', hint: '해적으로 트릭을 따면 그 해적의 능력을 써요. 티그리스는 능력이 없어요.' },
  ghost: { label: '유령 패', hint: '2인용이에요. 예측도 점수도 없는 유령이 카드를 한 장씩 뒤집어 내요.' },
  expansion: {
    label: '2025 확장판',
    hint: '새 숫자 카드와 여섯 번째 해적, 부선장, 가오리, 심해 궤짝, 널빤지, 일제 사격까지 19장을 더해요. 두 명이면 그중 6장은 빼요.',
  },
  bonuses: {
    label: '보너스',
    values: {
      standard: '최고 숫자와 해적, 인어, 킹 포획',
      schmidt: `킹이 잡은 해적과 티그리스(탈출이어도) ${schmidt.pirate}점, 인어가 잡은 킹 ${schmidt.king}점만`,
    },
  },
  suitSetBy: {
    label: '캐릭터 카드로 시작한 트릭',
    values: { firstCard: '따라 낼 수트가 없어요', firstNumber: '첫 숫자 카드가 리드 수트를 정해요' },
  },
  scoring: {
    label: '점수 계산',
    values: {
      classic: '기본: 맞히면 트릭당 20점, 틀리면 차이당 −10점',
      evenStakes: '균등 배점: 맞히면 받은 카드 × 10점, 하나 차이면 절반',
    },
  },
  allOrNothing: {
    label: '올인',
    hint: '균등 배점에서 몰래 고를 수 있어요. 맞히면 받은 카드 × 15점, 틀리면 0점이에요.',
  },
  zeroMade: {
    label: '0 예측 성공',
    values: { roundSize: '라운드 크기 × 10점 (카드를 덜 받아도)', cardsDealt: '받은 카드 × 10점' },
  },
  zeroFailed: { label: '0 예측 실패', values: { tricksWon: '딴 트릭마다 −10점', cardsDealt: '받은 카드 × −10점' } },
  firstLead: {
    label: '라운드의 선 플레이어',
    values: { lastTrick: '지난 라운드의 마지막 트릭에서 이어져요', rotates: '라운드마다 시계 방향으로 넘어가요' },
  },
  krakenLead: {
    label: '크라켄 다음의 선 플레이어',
    values: { nextPlayer: '크라켄을 낸 사람의 다음 사람', wouldHaveWon: '원래 이겼을 사람' },
  },
  tie: { label: '1등이 동점일 때', values: { shared: '공동 우승이에요', extraRound: '한 라운드를 더 해요' } },
};
