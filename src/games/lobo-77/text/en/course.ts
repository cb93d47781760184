import { numeral } from '../../../../text/numbers';

export const quickStart = {
  turn: {
    title: 'Take a turn',
    play: 'Cards add to one total, which must stay under 77: play the 6.',
    draw: 'End every turn by drawing a card.',
    test: 'Take a whole turn by yourself.',
    done: 'That is a turn: be quick with the draw, or you lose the card.',
  },
  elevens: {
    title: 'Multiples of 11',
    trySeven: 'The total is 48: play a 7 and see what happens.',
    notThat: 'That one is safe, but see what the 7 does first.',
    lost: 'Ouch! 55 is a multiple of 11: you lose a life, one of your three tokens.',
    goesOn: 'Play goes on from 55.',
    find: '48 again: this time, find the safe card.',
    rule: 'Safe! Keep off the ring’s marks: 11, 22, 33, 44, 55 and 66.',
    test: 'Find the safe card.',
    done: 'Yes: the 22 is safe and a 10 is not, for only the total counts.',
  },
  bust: {
    title: '77 ends the round',
    stuck: 'At 70 nothing fits, but you must play.',
    rule: '77 or more costs a life and ends the round.',
    test: 'Find the safe card.',
    done: 'Yes: a Reverse adds nothing, and turns the play around.',
  },
  double: {
    title: 'The ×2 card',
    play: 'A ×2 adds nothing, and attacks the next player: play it.',
    notThat: 'That is safe, but this lesson is about the ×2.',
    rule: 'The next player must now play two cards.',
    watch: 'Each of the two is counted on its own.',
    test: 'Now a ×2 hits you: play two cards, both safe.',
    done: 'Yes! You played two, so one tap on the deck draws two.',
  },
  swimming: {
    title: 'Tokens, and who wins',
    last: 'You have one token left, and every card makes 33.',
    swims: 'With no tokens left you swim: you are still in the game.',
    stuck: 'You are swimming, and nothing fits.',
    out: 'A swimmer who loses a life is out.',
    test: 'Stay in the game.',
    done: 'Yes! The last player left in the game wins, even a swimmer.',
  },
};

export const further = {
  total: {
    title: 'The total counts',
    open: 'You open at 0: try the 22.',
    notThat: 'That is safe, but see what the big card does.',
    lost: 'The total became 22, so that costs a life.',
    again: 'Now the total is 24: dare to play the 33.',
    safe: '57 is safe: the total counts, never the card.',
    test: 'Find the safe card.',
    done: 'Yes: the 22 was safe, and the little 7 was the trap.',
  },
  brink: {
    title: 'Stuck at 76',
    tryMinus: 'At 76 the −10 looks like a way out: try it.',
    notThat: 'Good thinking, but see what the −10 does first.',
    lost: 'A trap! 66 is a multiple of 11.',
    zero: '76 again: find a card that adds nothing.',
    safe: 'The 0 passes the problem to the next player.',
    test: 'Find the safe card.',
    done: 'Yes: a Reverse adds nothing, so 76 goes back to the player before you.',
  },
  slips: {
    title: 'Two costly slips',
    stand: 'The total is already 44: try the 0.',
    notThat: 'That is safe, but see what the 0 does first.',
    stood: 'Staying on a multiple of 11 costs a life, also with a ×2 or a Reverse.',
    play: 'Play the 9, and then get the sum wrong on purpose.',
    miscall: 'Call any wrong total.',
    tooGood: 'That was right! Just this once, call a wrong total.',
    miscalled: 'A wrong call costs a life, and the true total stands.',
    playAgain: 'Now play the 3.',
    dawdle: 'This time do not draw: just watch.',
    forgot: 'The next card came first, so your hand stays a card short.',
    test: 'Take a whole turn without a slip.',
    done: 'Yes! A real table waits just three seconds for your draw.',
  },
};

export const coach = {
  call: 'Add it up, type the new total, and call it.',
  draw: 'Now draw, before the next player plays.',
  oneMore: 'One down, one to go.',
  forgot: 'Too late: you did not draw, so your hand is a card short.',
  miscalled: (sum: string, total: number) => `${sum} is ${numeral(total)}, and a wrong call costs a life.`,
  lost: {
    elevens: (sum: string, total: number) => `${sum} = ${total}, a multiple of 11: that costs a life.`,
    bust: (sum: string, total: number) => `${sum} = ${total}, and 77 or more costs a life.`,
    standing: (_sum: string, total: number) => `Under these rules, leaving the total on ${total} costs a life.`,
  },
  shortGame: 'It ends as soon as one player is out. The most lives left wins.',
};

export const drill = {
  title: 'Which card is safe?',
  which: 'Play a card that costs no life.',
  right: 'Safe!',
};
