import type * as en from '../en/home';
import { withParticle } from './particles';
import { PRODUCT } from './product';

export const home: typeof en.home = {
  tagline: (games) => `친구와도 봇과도, ${games.reduce((list, game) => `${withParticle(list, '과')} ${game}`)}`,
  solo: '혼자 하기',
  daily: '오늘의 판',
  create: '방 만들기',
  join: '방 참가',
  bigScreen: '큰 화면',
  continueSolo: '이어 하기',
  continueOnline: (code) => (code ? `${code} 방으로 돌아가기` : '내 방으로 돌아가기'),
  saveGone: '저장된 게임이 이제 없어요.',
  more: '더 보기',
  scorepad: '점수판',
  history: '전적',
  credits: '크레딧',
  unofficial: '비공식 팬 프로젝트이며, Grandpa Beck’s Games 및 AMIGO와 관련이 없어요.',
  loading: '불러오는 중…',
  bots: '봇',
  chooseCaptains: '선장 고르기',
  fewerBots: '봇 줄이기',
  moreBots: '봇 늘리기',
  start: '시작',
  replacesSave: (game) => `새로 시작하면 저장된 ${game} 게임은 지워져요.`,
  abandonTitle: '하던 게임을 그만둘까요?',
  abandonBody: '친구들과 하던 게임에 아직 자리가 있어요. 새 방에 들어가면 그 게임은 이 기기에서 지워져요.',
  abandon: '그만두기',
  storageFull: '저장 공간 부족: 게임을 잃을 수 있어요',
  makeRoom: '정리하기',
  storage: {
    blocked: '브라우저가 저장을 막고 있어요. 게임은 할 수 있지만 새로 고치면 사라져요.',
    corrupt: '저장된 데이터 일부가 손상되어 따로 보관했어요. 게임은 그대로 할 수 있어요.',
    newer: '더 새로운 버전에서 저장한 데이터가 있어 따로 보관했어요. 새로 고쳐서 업데이트해 주세요.',
  },
  product: PRODUCT,
};

export const kit: typeof en.kit = {
  close: '닫기',
  cancel: '취소',
  back: '뒤로',
  done: '완료',
  copy: '복사',
  copied: '복사했어요.',
  copyByHand: '브라우저가 복사를 막았어요. 내용을 선택해서 직접 복사해 주세요.',
  labelled: (label, words) => `${label}: ${words}`,
};

export const people: typeof en.people = {
  profile: '프로필',
  editProfile: (name) => `${name}: 프로필 바꾸기`,
  name: '내 이름',
  face: '캐릭터',
  avatars: {
    penguin: '펭귄',
    dolphin: '돌고래',
    'sea-turtle': '거북이',
    crab: '꽃게',
    monkey: '원숭이',
    octopus: '문어',
    cat: '고양이',
    parrot: '앵무새',
    shark: '상어',
    seal: '물범',
  },
  level: '난이도',
  levels: { easy: '쉬움', normal: '보통', hard: '어려움' },
  bot: '봇',
  botOfLevel: { easy: '쉬운 봇', normal: '보통 봇', hard: '어려운 봇' },
  you: '나',
  host: '방장',
  presence: { away: '자리 비움', covered: '봇이 대신' },
};

export const phone: typeof en.phone = {
  sleep: {
    fine: '이제 화면이 꺼지지 않아요.',
    needsTap: '아무 곳이나 한 번 누르면 화면이 꺼지지 않아요.',
    denied: '화면을 켜 두세요. 화면이 꺼져 있는 동안에는 방과 연결이 끊겨요.',
  },
  silentSwitch: '소리가 안 나나요? 무음 모드에서는 게임 소리도 꺼져요.',
  forgetsInAWeek: '이 브라우저는 7일 동안 접속하지 않으면 저장된 게임과 기록을 지울 수 있어요. 설정에서 백업해 두세요.',
  forgetsOnQuitting:
    '이 사이트에서는 브라우저를 종료하면 저장된 게임과 기록이 지워질 수 있어요. 설정에서 백업해 두세요.',
  kakao: {
    title: '브라우저에서 열까요?',
    guest: '카카오톡 안에서는 채팅으로 돌아가면 게임이 닫혀요. 브라우저에서 열면 자리가 그대로 남아요.',
    host: '카카오톡 안에서는 초대장을 보내러 채팅으로 돌아가면 게임이 닫혀서 아무도 들어올 수 없어요. 브라우저에서 열면 방이 그대로 남아요.',
    leave: '브라우저에서 열기',
    stay: '여기서 계속',
  },
};

export const settings: typeof en.settings = {
  title: '설정',
  language: '언어',
  music: '음악',
  effects: '효과음',
  mute: '소리 모두 끄기',
  speed: '게임 속도',
  speedHint: '친구와 할 때는 방장의 속도를 따라요.',
  hurryHint: (hasKeys) => `혼자 할 때는 ${hasKeys ? '테이블이나 F 키를' : '테이블을'} 누르면 빨리 감아요.`,
  turboHint: '터보는 혼자 하기 전용이에요. 내가 방장인 방은 ‘빠르게’로 진행해요.',
  speeds: { slow: '느리게', normal: '보통', fast: '빠르게', turbo: '터보' },
  oneTap: '한 번 눌러 바로 내기',
  oneTapHint: '예측도 한 번에 해요. 카드 설명은 길게 누르거나 패를 옆으로 쓸어서 봐요.',
  playForced: '낼 카드가 하나면 자동으로 내기',
  playForcedHint: '트릭에 낼 수 있는 카드가 하나뿐일 때, 티 나지 않게 잠깐 기다렸다가 내요.',
  remarks: '선장들의 한마디',
  vibrates: '내 차례에 진동',
  storage: '백업과 저장 공간',
  motion: '애니메이션',
  motions: { system: '기기 설정', full: '모두', reduced: '줄이기' },
  assists: (game) => `${game} 도우미`,
  assistsHint: '내 자리에 표시되고, 다음 차례부터 적용돼요.',
  sums: '합 자동 계산',
  draws: '카드 자동 뽑기',
};

export const offer: typeof en.offer = {
  learn: '배우기',
  rules: '규칙',
  title: '처음이세요? 3분이면 배워요',
  titleFor: (game) => `${withParticle(game, '이')} 처음이세요?`,
  whileWaiting: '기다리는 동안 3분 만에 배우기',
  decline: '괜찮아요',
};
