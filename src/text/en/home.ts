import { counted } from '../numbers';
import { PRODUCT } from './product';

export const home = {
  tagline: (games: string[]) => `${new Intl.ListFormat('en').format(games)} with friends or bots`,
  solo: 'Play solo',
  daily: 'Daily deal',
  voyage: 'Voyage',
  streak: (days: number) => `${counted(days, 'day')} in a row`,
  stars: (count: number) => counted(count, 'star'),
  create: 'Create room',
  join: 'Join room',
  bigScreen: 'Big screen',
  continueSolo: 'Continue game',
  continueOnline: (code: string | null) => (code ? `Back to room ${code}` : 'Back to your room'),
  saveGone: 'That game is no longer saved.',
  more: 'More',
  scorepad: 'Scorepad',
  history: 'History',
  credits: 'Credits',
  unofficial: 'An unofficial fan project, not affiliated with Grandpa Beck’s Games or AMIGO.',
  loading: 'Loading…',
  bots: 'Bots',
  chooseCaptains: 'Choose captains',
  fewerBots: 'Fewer bots',
  moreBots: 'More bots',
  start: 'Start',
  replacesSave: (game: string) => `This replaces your saved game of ${game}.`,
  abandonTitle: 'Give up your other game?',
  abandonBody: 'You still have a seat in a game with friends. A new room takes its place on this device.',
  abandon: 'Give it up',
  storageFull: 'Storage is full: games may be lost.',
  makeRoom: 'Make room',
  storage: {
    blocked: 'This browser blocks saving. You can play, but a reload loses the game.',
    corrupt: 'Some saved data was damaged and has been set aside. You can play as usual.',
    newer: 'Some saved data is from a newer version and has been set aside. Reload to update.',
  },
  product: PRODUCT,
};

export const kit = {
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  done: 'Done',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'This browser would not copy it. Select the text and copy it yourself.',
  labelled: (label: string, words: string) => `${label}: ${words}`,
};

export const people = {
  profile: 'Name and face',
  editProfile: (name: string) => `${name}: change name and face`,
  name: 'Your name',
  face: 'Your face',
  /** Also the name of a player who has typed none. */
  avatars: {
    penguin: 'Penguin',
    dolphin: 'Dolphin',
    'sea-turtle': 'Turtle',
    crab: 'Crab',
    monkey: 'Monkey',
    octopus: 'Octopus',
    cat: 'Cat',
    parrot: 'Parrot',
    shark: 'Shark',
    seal: 'Seal',
    sheep: 'Sheep',
    wolf: 'Wolf',
    kraken: 'Kraken',
  },
  level: 'Level',
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
  bot: 'bot',
  botOfLevel: { easy: 'Easy bot', normal: 'Normal bot', hard: 'Hard bot' },
  you: 'You',
  host: 'Host',
  presence: { away: 'Away', covered: 'Bot plays' },
};

export const phone = {
  sleep: {
    fine: 'This screen will stay on.',
    needsTap: 'Tap anywhere, and this screen will stay on.',
    denied: 'Keep this screen on. While it sleeps, you are cut off from the room.',
  },
  silentSwitch: 'No sound? Silent mode mutes the game too.',
  forgetsInAWeek:
    'This browser may erase your saves and history after seven days without a visit. Settings has a backup.',
  forgetsOnQuitting:
    'On this site, your browser may erase your saves and history when it quits. Settings has a backup.',
  kakao: {
    title: 'Open in your browser?',
    guest: 'Inside KakaoTalk, going back to the chat closes the game. Your own browser keeps your seat.',
    host: 'Inside KakaoTalk, going back to the chat to send the invitation closes the game, and nobody can join. Your own browser keeps your room.',
    leave: 'Open in browser',
    stay: 'Stay here',
  },
};

export const settings = {
  title: 'Settings',
  language: 'Language',
  music: 'Music',
  effects: 'Effects',
  mute: 'Mute all sound',
  speed: 'Game speed',
  speedHint: 'With friends, the host’s speed is used.',
  hurryHint: (hasKeys: boolean) => `Alone, ${hasKeys ? 'click the table or press F' : 'tap the table'} to hurry it.`,
  turboHint: 'Turbo is for solo games. A room that you host plays at Fast.',
  speeds: { slow: 'Slow', normal: 'Normal', fast: 'Fast', turbo: 'Turbo' },
  oneTap: 'Play with one tap',
  oneTapHint: 'Bids too. Hold a card, or slide along your hand, to read it.',
  playForced: 'Play a forced card for me',
  playForcedHint: 'When only one card can go to a trick. It pauses first, so nobody can tell.',
  remarks: 'Captains speak',
  vibrates: 'Vibrate on my turn',
  storage: 'Backup and storage',
  motion: 'Animation',
  motions: { system: 'Automatic', full: 'Full', reduced: 'Reduced' },
  assists: (game: string) => `${game} assists`,
  assistsHint: 'They show on your seat, and start with your next turn.',
  sums: 'Add up for me',
  draws: 'Draw for me',
};

/** The little of the tutorial that the first screen needs. */
export const offer = {
  learn: 'Learn',
  rules: 'Rules',
  title: 'New here? Learn in 3 minutes',
  titleFor: (game: string) => `New to ${game}?`,
  whileWaiting: 'Learn in 3 minutes while you wait',
  decline: 'No thanks',
};
