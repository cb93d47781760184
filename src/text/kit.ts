import { catalogue } from './catalogue';

export const kitText = catalogue(
  { close: 'Close', cancel: 'Cancel', back: 'Back', done: 'Done' },
  { close: '닫기', cancel: '취소', back: '뒤로', done: '완료' },
);
