export const styles = {
  steady: 'Plays by the book.',
  boaster: 'Throws a ×2 as soon as the total is fairly high.',
  shy: 'Plays the small numbers first.',
  spoiler: 'Goes for the rival with the most lives.',
  hoarder: 'Hoards every ×2 and −10 until nothing else is safe.',
  hasty: 'Turns the play round at the first chance.',
  hunter: 'Goes for the rival with the fewest lives.',
  wary: 'Takes fright from 60, and plays a −10.',
};

export const remarks = {
  lifeLost: {
    any: 'Ouch.',
    boaster: 'Only a scratch!',
    wary: 'I knew it, I knew it…',
    steady: 'Off course.',
  },
  miscounted: { any: 'A cog slipped.', hasty: 'Counted too fast!' },
  swimming: { any: 'I’ll rust in here!', shy: 'The water’s cold…' },
  out: { any: 'Glub, glub.', boaster: 'I let you win!' },
  forgotDraw: { any: 'Oh! My card!' },
  leaderHit: { spoiler: 'Poor leader. Heh.' },
  rivalOut: { hunter: 'One down.' },
  doubled: { boaster: 'Have some more!', spoiler: 'A gift. Heh.' },
  reversed: { hasty: 'About turn!' },
  dodged: { any: 'That was close.', hoarder: 'Saved for a rainy day.', shy: 'Just passing through…' },
  eased: { wary: 'There. That’s safer.' },
  brink: { any: 'Seventy-six. Good luck.', hunter: 'Nowhere to run.' },
};
