import { GOLD, INK, PAPER, RED, WHITE } from '../palette';
import { type Figure, flat, type Layer, line, place, rope, solid, within } from '../print/figure';
import { box, oval, pair, symmetric } from '../print/paths';

const BLUSH = '#FF9C8A';
const ORANGE = '#F58A2B';

export function eye(x: number, y: number, radius = 4): Layer {
  return place([flat(oval(0, 0, 1, 1.15)), flat(oval(-0.3, -0.4, 0.36), WHITE)], x, y, radius);
}

function eyes(x: number, y: number, radius = 4): Figure {
  return [eye(-x, y, radius), eye(x, y, radius)];
}

const penguin: Figure = [
  solid(symmetric('M0 -32C22 -32 31 -14 31 4C31 20 40 34 40 54L0 54'), '#2C3A5A', 4),
  flat(symmetric('M0 -6C4 -22 24 -20 24 2C24 14 18 18 20 24C26 34 28 44 28 54L0 54'), PAPER),
  ...eyes(11, -3),
  flat(pair(oval(17, 7, 4, 2.6)), BLUSH),
  solid(symmetric('M0 3Q8 3 10 8Q5 16 0 17'), ORANGE, 2),
  solid('M12 28L24 26L28 46L16 48Z', RED, 2),
  solid('M-31 19Q0 30 31 19L34 28Q0 40 -34 28Z', RED, 2),
];

const DOLPHIN =
  'M-42 54C-44 20 -38 -6 -25 -17C-26 -24 -29 -29 -33 -32C-22 -34 -13 -31 -7 -26C10 -29 23 -20 26 -6C33 -5 41 -3 40 3C39 10 24 14 14 17C2 22 0 36 3 54Z';
const dolphin: Figure = [
  solid(DOLPHIN, '#4FA3DC', 0),
  within(DOLPHIN, [flat('M42 3Q20 9 6 4C-12 8 -20 30 -18 56L44 56Z', PAPER)]),
  line(`${DOLPHIN}M39 3Q18 10 5 3`, 2.2),
  line('M-8 -19Q6 -22 15 -15', 2.6, '#BFE6FF'),
  solid('M-26 16Q-26 34 -8 38Q-12 26 -12 16', '#3781BD', 0),
  eye(7, -7),
];

const SHELL = symmetric('M0 -34C28 -34 42 -8 42 26L0 26');
const turtle: Figure = [
  solid(SHELL, '#A8672F', 4),
  within(SHELL, [line(pair('M0 -22L13 -22L20 -32M13 -22L26 -6L40 -10M26 -6L28 20'))]),
  rope('M-42 24Q0 34 42 24', 6, GOLD),
  solid(pair('M14 30Q36 22 44 46Q24 50 14 30Z'), '#79C267', 2),
  solid(symmetric('M0 -14C18 -14 25 0 25 12C25 24 16 28 15 32L16 54L0 54'), '#79C267'),
  ...eyes(12, 7),
  line('M-11 18Q0 27 11 18', 2.2),
  flat(oval(0, -6, 3.4, 2.4) + pair(oval(8, -5, 2, 1.6)), '#3F8F47'),
];

const crab: Figure = [
  rope(pair('M22 22L36 24L40 34M18 28L28 34L28 44M22 12Q33 8 30 -6M9 4L10 -10'), 3.6, RED),
  solid(pair('M29 0C14 -6 16 -26 25 -31L29 -16L36 -27C45 -18 42 -2 29 0Z'), '#F0553C', 2),
  solid(oval(0, 18, 29, 19), '#F0553C', 4),
  solid(pair(oval(9, -10, 7)), WHITE, 0),
  ...eyes(8.5, -9.5, 3.4),
  solid('M-10 15Q0 18 10 15Q8 26 0 26Q-8 26 -10 15Z', PAPER, 0),
];

const monkey: Figure = [
  solid(oval(0, 52, 28, 24), '#8A4B26'),
  solid(pair(oval(30, 4, 11)), '#8A4B26', 0),
  flat(pair(oval(31, 4, 6)), '#F6C79A'),
  solid(oval(0, 3, 28, 29), '#8A4B26'),
  solid(symmetric('M0 -7C6 -18 21 -14 20 0Q20 6 17 9C25 20 14 30 0 30'), '#F6C79A', 2),
  ...eyes(9, 0, 3.6),
  line(`${pair('M2 9L3 10')}M-11 17Q0 27 11 17`, 2.2),
  place([solid('M-13 6L-9 -10L9 -10L13 6Q0 10 -13 6Z', RED, 2), line('M0 -10Q14 -13 16 0', 2.4, GOLD)], 4, -29, 1, 10),
];

const octopus: Figure = [
  rope(pair('M16 14C30 28 44 18 36 6M12 18C16 40 34 42 34 32'), 8, '#D1569B'),
  rope(pair('M5 18Q4 38 12 48'), 8, '#EE7DB8'),
  solid(symmetric('M0 -35C22 -35 30 -18 28 -4C27 6 22 10 21 16Q14 25 0 25'), '#EE7DB8', 4),
  flat(oval(-12, -23, 4.5, 3.4) + oval(-2, -27, 2.4) + oval(-19, -14, 2.2), '#FFC4E1'),
  ...eyes(11, 2, 4.4),
  solid(oval(0, 14, 3.6), RED, 0),
];

const cat: Figure = [
  solid(oval(0, 52, 26, 26), ORANGE),
  solid(symmetric('M0 -22Q8 -22 12 -20L28 -34Q33 -20 29 -8C38 14 24 29 0 29'), ORANGE),
  flat(pair('M18 -19L26 -26L26 -13Z'), BLUSH),
  line(`M0 -20L0 -12${pair('M7 -19L6 -14')}`, 2.6, '#A8480F'),
  flat(pair(oval(6.5, 17, 9, 7.5)), PAPER),
  eye(-13, 2, 4.4),
  flat(`${oval(13, 2, 8, 7.5)}M-4 9L4 9L0 15Z`),
  line('M-14 -19L31 9', 2.4),
  line(pair('M0 14Q2 22 8 19M19 14L37 12M19 18L35 22'), 1.6),
];

export const parrot: Figure = [
  solid('M-8 -28Q-22 -44 -32 -36Q-24 -34 -22 -28Q-32 -32 -38 -24Q-28 -24 -24 -16Z', GOLD, 0),
  solid(
    'M-34 56C-36 30 -32 14 -29 -4C-26 -26 -12 -33 2 -32C14 -31 20 -24 21 -16L14 16C22 28 22 44 18 56Z',
    '#E8432F',
    4,
  ),
  solid('M-38 58C-44 36 -34 20 -22 20C-6 22 -2 42 -6 58Z', '#2F7FD0', 2),
  solid('M-38 36C-36 24 -28 19 -21 20C-12 21 -7 28 -6 37Q-11 43 -16 36Q-22 44 -27 36Q-33 42 -38 36Z', GOLD, 0),
  solid('M14 -20C0 -26 -12 -18 -11 -6C-10 6 0 12 10 10Z', PAPER, 0),
  solid('M9 0L27 4Q24 19 12 17Q6 10 9 0Z', '#3A3648', 0),
  solid('M15 -21C34 -24 44 -4 32 18C31 6 22 2 9 1Q8 -12 15 -21Z', GOLD, 2.5),
  eye(0, -10),
  line('M-6 0Q-1 3 4 1', 1.2, RED),
];

const SHARK = symmetric('M0 -26C20 -24 36 8 38 54L0 54');
const shark: Figure = [
  solid('M-8 -22Q-4 -38 9 -42Q5 -32 9 -22Z', '#6C87A3', 0),
  solid(SHARK, '#7F9BB8', 4),
  flat(symmetric('M0 0C16 0 30 14 31 54L0 54'), PAPER),
  solid(symmetric('M0 12Q14 12 23 10Q20 35 0 35'), '#7A1F2B', 0),
  solid(symmetric('M0 12L23 10L18 20L14 12L9 21L5 13L0 21') + symmetric('M0 28L4 33L8 27L11 32L0 35'), WHITE, 0),
  ...eyes(14, -4, 3.6),
  line(pair('M8 -10L18 -12'), 2.4),
];

const seal: Figure = [
  solid(symmetric('M0 -26C22 -26 30 -10 30 6C30 22 38 36 38 54L0 54'), '#D9DEE3', 4),
  ...eyes(14, 1, 4.6),
  solid(pair(oval(7, 17, 8.5, 7)), WHITE, 0),
  flat(symmetric('M0 7Q8 7 5 12L0 16')),
  line(pair('M12 16L27 14M12 20L25 24'), 1.3),
  solid(symmetric('M0 -38Q15 -38 18 -26L0 -26'), WHITE, 2),
  solid(box(-23, -29, 46, 12, 4), WHITE, 2),
  line('M-20 -23L20 -23', 2.6, '#2F7FD0'),
];

/** Each animal's head and shoulders, and the colour that it stands against. */
export const ANIMALS = {
  penguin: { figure: penguin, ground: '#8FD3F0' },
  dolphin: { figure: dolphin, ground: '#FFD36B' },
  'sea-turtle': { figure: turtle, ground: '#FFB7A0' },
  crab: { figure: crab, ground: '#7FDCCB' },
  monkey: { figure: monkey, ground: '#B5DD72' },
  octopus: { figure: octopus, ground: '#4856B8' },
  cat: { figure: cat, ground: '#C3A1FF' },
  parrot: { figure: parrot, ground: '#2FA56A' },
  shark: { figure: shark, ground: '#F0654E' },
  seal: { figure: seal, ground: '#1D8FB0' },
};

export const ghost: Figure = [
  solid('M-25 34L-25 -4C-25 -40 25 -40 25 -4L25 34L17 26L8 35L0 26L-8 35L-17 26Z', '#E4ECF2', 4),
  flat(pair(oval(10, -6, 4.4, 6.4)) + oval(0, 10, 4, 5), INK),
];
