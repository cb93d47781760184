import { catalogue } from './catalogue';

export const kitText = catalogue(
  {
    close: 'Close',
    cancel: 'Cancel',
    back: 'Back',
    done: 'Done',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'This browser would not copy it. Select the text and copy it yourself.',
  },
  {
    close: '닫기',
    cancel: '취소',
    back: '뒤로',
    done: '완료',
    copy: '복사',
    copied: '복사했어요.',
    copyByHand: '브라우저가 복사를 막았어요. 내용을 선택해서 직접 복사해 주세요.',
  },
);
