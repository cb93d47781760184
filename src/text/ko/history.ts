import type * as en from '../en/history';
import { signed, tenths, timeIn } from '../numbers';
import { PRODUCT } from './product';

const whose = (who: string | null): string => (who === null ? '' : `${who} 님의 `);

export const history: typeof en.history = {
  games: '지난 게임',
  progress: '내 실력과 퍼즐',
  noGames: '아직 끝낸 게임이 없어요',
  noGamesHint: '끝까지 한 게임은 여기에 남아요. 모든 패를 펼쳐 놓고 다시 보거나 복기할 수 있어요.',
  limits: (games) => `이 브라우저에 최대 ${games}판까지 보관해요. 긴 게임이 많으면 줄어들고, 통계는 계속 남아요.`,
  when: (timestamp) => timeIn('ko', timestamp),
  watched: '관전',
  imported: '가져옴',
  wins: '우승',
  winCount: (wins) => `${wins}승`,
  ofGames: (games, share) => `${games}판, 승률 ${share}`,
  ofRounds: (clean, rounds) => `(${clean}/${rounds})`,
  bestScore: '최고 기록',
  bestStreak: '최다 연승',
  streakNow: (streak) => `(지금 ${streak}연승)`,
  rules: '이 게임의 규칙',
  replay: '다시 보기',
  unfinished: '탈락한 뒤 게임을 끝까지 보지 않아서 다시 보기가 없어요.',
  recordLost: '저장 공간이 가득 찼거나 지워져서, 이 게임의 진행 기록이 브라우저에 남아 있지 않아요.',
  delete: '삭제',
  deleteTitle: '이 게임을 삭제할까요?',
  deleteBody: '다시 보기와 복기를 더는 할 수 없어요. 통계는 그대로 남아요.',
  export: '내보내기',
  exportTitle: '게임 내보내기',
  exportHint: '가져가는 사람은 플레이어 이름과 모든 패를 볼 수 있어요. 파일이 저장되지 않으면 내용을 복사하세요.',
  asText: '게임 기록',
  saveFile: '파일 저장',
  import: '가져오기',
  importTitle: '게임 가져오기',
  chooseFile: '파일 고르기',
  paste: '또는 기록 붙여 넣기',
  openPasted: '열기',
  fullTitle: '전적이 가득 찼어요',
  fullBody: (games, oldest) =>
    games === 1
      ? `이 게임을 보관하면 목록의 마지막 게임(${oldest})이 삭제돼요.`
      : `이 게임을 보관하면 목록의 마지막 게임(${oldest})부터 ${games}판이 삭제돼요.`,
  onlyLook: '보관하지 않고 열기',
  deleteAndKeep: '삭제하고 보관',
  known: '이미 보관하고 있는 게임이에요.',
  tooLong: '너무 길어서 보관할 수는 없지만, 지금 다시 볼 수는 있어요.',
};

export const replay: typeof en.replay = {
  hands: '모두의 패',
  unknownCards: (count) => `알 수 없는 카드 ${count}장`,
  controls: '다시 보기',
  play: '재생',
  pause: '일시 정지',
  back: '한 수 뒤로',
  forward: '한 수 앞으로',
  backRound: '이전 라운드',
  forwardRound: '다음 라운드',
  position: '게임 진행 위치',
  step: (step, steps) => `${steps}수 중 ${step}번째`,
  rate: (rate) => `속도 ${rate}×`,
  close: '다시 보기 닫기',
  keys: '키보드: ← → 한 수씩, Page Up·Page Down 라운드 이동, Space 재생, S 점수표',
  witnessed: '도중에 방장이 바뀐 게임이에요. 그전까지는 보지 못한 카드가 뒷면으로 나와요.',
  newHost: '여기서 새 방장이 이어받았어요.',
  resumed: '기록이 여기부터 이어져요.',
};

export const review: typeof en.review = {
  title: '복기',
  working: '선택을 하나씩 되짚어 보고 있어요…',
  found: (count, who) =>
    [
      `${whose(who)}뚜렷한 실수는 없어요`,
      `${whose(who)}아쉬운 선택은 하나뿐이에요`,
      `${whose(who)}아쉬운 선택은 둘뿐이에요`,
      `${whose(who)}가장 아쉬운 선택 세 가지`,
    ][count],
  wellPlayed: '뚜렷한 실수가 없어요. 잘했어요!',
  nothingToJudge: '되짚어 볼 선택이 없어요',
  method: '그때 볼 수 있던 것만으로, 상대가 들고 있을 법한 패를 두루 따져서 평균을 냈어요.',
  leftOut: (moves) => `타이머나 봇이 대신 둔 수 ${moves}개는 뺐어요.`,
  unmarked: '타이머나 봇이 대신 둔 수가 표시되지 않는 기록도 있어서, 그런 수가 섞여 있을 수 있어요.',
  cost: {
    points: (amount) => `약 ${Math.round(amount)}점 손해`,
    lives: (amount) => `라이프 ${amount === 1 ? '' : '약 '}${tenths(amount)}개 손해`,
    cards: (amount) => `카드 ${amount}장 손해`,
  },
  onTable: '나와 있던 카드',
  hand: '들고 있던 패',
  made: '실제 게임',
  letPass: '때를 놓침',
  better: '더 나은 수',
  retry: '여기부터 다시 하기',
  watch: '장면 보기',
  onceMore: '같은 장면 다시 하기',
  backToReview: '복기로 돌아가기',
  compared: {
    points: (now, before) => `이번에는 ${signed(now)}점, 실제 게임에서는 ${signed(before)}점이었어요.`,
    lives: (now, before) =>
      `남은 라운드에서 잃은 라이프가 이번에는 ${Math.abs(now)}개, 실제 게임에서는 ${Math.abs(before)}개였어요.`,
  },
};

export const fault: typeof en.fault = {
  unreadable: '브라우저가 파일을 읽지 못했어요. 파일이 옮겨졌거나 아직 내려받지 않았을 수 있어요.',
  empty: '내용이 비어 있어요. 게임을 다시 내보내 주세요.',
  tooLarge: (size, most) => `파일이 ${size}MB로 너무 커요. 게임 기록은 ${most}MB까지 열 수 있어요.`,
  notARecord: `${PRODUCT}의 게임 기록이 아니에요.`,
  otherKind: '게임 기록이 아니라 백업 파일이에요. 설정의 ‘백업과 저장 공간’에서 복원해 주세요.',
  notUnicode: '이름이 깨지는 인코딩으로 저장됐어요. UTF-8로 저장하거나 게임을 다시 내보내 주세요.',
  cutShort: '기록이 중간에 잘렸어요. 메신저는 긴 메시지를 자르니 파일로 보내 주세요.',
  notJson: '기록이 손상됐어요. 올바른 JSON이 아니니 게임을 다시 내보내 주세요.',
  newerVersion: '더 새로운 버전에서 만든 기록이에요. 페이지를 새로 고친 뒤 다시 열어 보세요.',
  malformed: (path) => `기록이 손상됐어요. “${path}” 항목이 없거나 잘못됐어요.`,
  conflictingOptions: '기록이 손상됐어요. 함께 쓸 수 없는 규칙이 들어 있어요.',
  badStart: '기록이 손상됐어요. 시작 상황이 이 게임과 맞지 않아요.',
  illegalMove: (move) => `기록이 손상됐어요. ${move}번째 수가 규칙에 어긋나요.`,
  unfinished: '게임이 끝나기 전에 기록이 멈춰 있어요.',
  altered: '내보낸 뒤에 내용이 바뀐 기록이에요. 진행 내용이 체크섬과 맞지 않아요.',
};
