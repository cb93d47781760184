import type * as en from '../en/backup';
import { PRODUCT } from './product';

export const backup: typeof en.backup = {
  full: '브라우저 저장 공간이 가득 차서, 페이지를 닫으면 지금 하는 게임이 사라질 수 있어요.',
  nothingToDelete:
    '지울 수 있는 지난 게임이 없어요. 이 사이트의 다른 페이지가 공간을 쓰고 있거나 기기가 가득 찼을 수 있어요.',
  deleteOldest: (games, all) => (games === all ? `지난 게임 ${all}판 모두 삭제` : `오래된 게임 ${games}판 삭제`),
  deleteBody: '먼저 백업해 두지 않으면 삭제한 게임은 다시 보거나 복기할 수 없어요. 통계는 그대로 남아요.',
  savedAgain: '공간이 생겨서 모두 저장했어요.',
  stillFull: '아직 공간이 부족해요.',
  blocked: '브라우저가 저장을 막고 있어요. 페이지를 닫기 전에 백업해 두세요.',
  about:
    '지난 게임, 통계, 혼자 하던 게임, 오늘의 판, 항해, 저장한 규칙, 배운 내용, 설정을 파일 하나에 담아요. 다른 기기로 옮기거나 브라우저가 데이터를 지웠을 때 쓰세요.',
  save: '백업 파일 저장',
  noFile: '파일이 없나요? 내용 복사하기',
  asText: '백업 내용',
  restoreTitle: '백업 복원',
  notInRoom: '복원은 첫 화면으로 나간 뒤에 할 수 있어요.',
  paste: '또는 백업 내용 붙여 넣기',
  questionTitle: '이 백업을 복원할까요?',
  madeAt: (when) => `${when} 백업`,
  adds: '지금 있는 내용에 다음을 더해요.',
  addsNothing: '새로 더할 지난 게임, 규칙, 레슨은 없어요.',
  gains: {
    games: (count) => `지난 게임 ${count}판`,
    counted: (count) => `통계 ${count}판`,
    results: (count) => `오늘의 판과 도전장 결과 ${count}개`,
    stars: (count) => `항해의 별 ${count}개`,
    sets: (count) => `저장한 규칙 ${count}개`,
    lessons: (count) => `마친 레슨 ${count}개`,
  },
  leftOut: (count) => `전적에 자리가 없어서 백업의 오래된 게임 ${count}판은 가져오지 않아요.`,
  takeSettings: '백업의 이름과 설정 쓰기',
  replacesSettings: '이 브라우저의 이름과 설정이 바뀌어요.',
  takeSolo: (game) => `하던 ${game} 게임 가져오기`,
  replacesSolo: (game) => `지금 저장된 ${game} 게임은 지워져요.`,
  restore: '복원',
  restored: '백업을 복원했어요.',
  restoredUnsaved: '복원했지만 브라우저에 다 저장하지는 못했어요. 파일을 보관해 두세요.',
};

export const backupFault: typeof en.backupFault = {
  unreadable: '브라우저가 파일을 읽지 못했어요. 파일이 옮겨졌거나 아직 내려받지 않았을 수 있어요.',
  empty: '내용이 비어 있어요. 백업을 다시 저장해 주세요.',
  tooLarge: (size, most) => `파일이 ${size}MB로 너무 커요. 백업은 ${most}MB까지 열 수 있어요.`,
  notARecord: `${PRODUCT}의 백업이 아니에요.`,
  otherKind: '백업이 아니라 게임 한 판의 기록이에요. ‘전적’에서 가져와 주세요.',
  notUnicode: '내용이 깨지는 인코딩으로 다시 저장됐어요. 원본 파일을 써 주세요.',
  cutShort: '백업이 중간에 잘렸어요. 메신저는 긴 메시지를 자르니 파일로 보내 주세요.',
  notJson: '백업이 손상됐어요. 올바른 JSON이 아니니 원본 파일을 써 주세요.',
  newerVersion: '더 새로운 버전에서 만든 백업이에요. 페이지를 새로 고친 뒤 다시 열어 보세요.',
  malformed: (path) => `백업이 손상됐어요. “${path}” 항목이 없거나 잘못됐어요.`,
  altered: '저장한 뒤에 내용이 바뀐 백업이에요. 체크섬과 맞지 않으니 원본 파일을 써 주세요.',
};
