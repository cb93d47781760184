import type * as en from '../en/big-screen';
import { PRODUCT } from './product';

export const bigScreen: typeof en.bigScreen = {
  about: '한자리에 모인 친구들을 위한 화면이에요. 여기에는 테이블만 보이고, 패는 각자 휴대폰으로 봐요.',
  openRoom: '새 방 열기',
  showRoom: '열려 있는 방 띄우기',
  scan: '스캔해서 참가하세요',
  scanForGame: '스캔해서 게임을 열고 코드를 입력하세요',
  type: `${PRODUCT}에서 ‘방 참가’를 누르고 코드를 입력하세요`,
  orTypeAt: (address) => `${address}에서 코드를 입력해도 돼요`,
  locked: '방이 잠겨 있어요',
  nobodyYet: '가장 먼저 들어온 사람이 게임을 고르고 시작해요.',
  arranges: (name) => `${name} 님이 게임을 고르고 시작해요.`,
  knocks: (name) => `${name} 님이 답할 수 있어요.`,
  tooFew: (present, people) =>
    present === 0 ? '플레이어들이 돌아오기를 기다려요.' : `${people}명 중 ${present}명만 연결되어 있어요.`,
  needsPress: '아무 키나 누르면 소리가 나요',
  fullScreen: '전체 화면',
  silent: '큰 화면이 응답하지 않아요.',
  hosts: '큰 화면이 다시 방을 맡았어요.',
  joined: '큰 화면이 연결됐어요.',
  left: '큰 화면이 나갔어요.',
  wantsIn: '큰 화면이 들어오고 싶어 해요.',
  organising: '이제 내가 게임을 고르고 시작해요.',
  heirs: (order) => `큰 화면의 연결이 끊기면 이어받는 순서: ${order}`,
  suggestion: '한자리에 모였나요? 노트북이나 TV에서 ‘큰 화면’을 고르고 이 코드를 입력하세요.',
  handOnly: '내 패만 보기',
  handOnlyHint: '큰 화면이 보일 때 켜세요. 이 기기는 내 차례에만 소리를 내요.',
  wholeTable: '테이블 보기',
};
