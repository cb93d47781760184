// A moment is drawn from a storyboard: some cut-outs, each with its pose at a few times. See docs/moments.md.
import type { Context } from '../print/figure';

export interface Spot {
  x: number;
  y: number;
}

/** It is painted about its own centre. */
export interface Picture {
  width: number;
  height: number;
  paint(ctx: Context): void;
}

/** A rectangle of one colour. It needs no texture, so it may be as large as the screen. */
export interface Block {
  width: number;
  height: number;
  colour: string;
}

export interface Pose extends Spot {
  scale: number;
  /** Stretches on top of `scale`. A negative `wide` mirrors the picture. */
  wide: number;
  tall: number;
  angle: number;
  alpha: number;
}

const EASES = {
  even: (share: number) => share,
  in: (share: number) => share ** 3,
  out: (share: number) => 1 - (1 - share) ** 3,
  sway: (share: number) => (1 - Math.cos(share * Math.PI)) / 2,
  /** Overshoots, and comes back. */
  spring: (share: number) => 1 + 2.9 * (share - 1) ** 3 + 1.9 * (share - 1) ** 2,
};

/** By this time, these parts of the pose have changed. An empty change holds the pose. */
export type Key = [time: number, change: Partial<Pose>, ease?: keyof typeof EASES];

/** It is out of sight until its first key, and keeps the pose of its last. */
export interface Piece {
  picture: Picture | Block;
  keys: Key[];
}

export interface Player {
  name: string;
  avatar: string;
  /** This is the viewer. */
  own: boolean;
  /** The page draws the plate, so whatever goes there is hidden by it. The tray is in the open. */
  plate: Spot;
  tray: Spot;
}

/** What a storyboard is told. The origin is the middle of the scene, which is 360 wide and 390 high. */
export interface Setting {
  players: Player[];
  rivals: Player[];
  faces: string[];
  numbers: number[];
  tone: 'good' | 'bad' | 'plain';
  lasts: number;
  /** When its sounds play. */
  beats: number[];
  /** How far the screen goes from the origin, for what must reach its edges. */
  reach: Spot;
  /** Null for a back. */
  card(face: string | null, width: number): Picture;
}

export interface Scenery {
  /** From back to front. */
  pieces: Piece[];
  /** The ink that covers the table. */
  sky?: string;
  /** The colour of the rays that open at the blow. */
  rays?: string;
  /** How far the blow shakes the scene. */
  shake?: number;
  /** The time whose picture stands for the whole, when motion is reduced. */
  still: number;
}

export type Storyboard = (setting: Setting) => Scenery;

/** Every big moment's blow lands now, as its sound's does, and all holds until `FREED`. */
export const HIT = 400;
export const FREED = HIT + 90;
export const END = 1500;

const AT_REST: Pose = { x: 0, y: 0, scale: 1, wide: 1, tall: 1, angle: 0, alpha: 1 };

export function piece(picture: Picture | Block, ...keys: Key[]): Piece {
  return { picture, keys };
}

export function poseAt(keys: Key[], time: number): Pose | null {
  let [since, pose] = [keys[0][0], { ...AT_REST, ...keys[0][1] }];
  if (time < since) return null;
  for (const [until, change, ease = 'out'] of keys.slice(1)) {
    if (time < until) {
      const share = EASES[ease]((time - since) / (until - since));
      for (const [field, to] of Object.entries(change) as [keyof Pose, number][])
        pose[field] += (to - pose[field]) * share;
      return pose;
    }
    [since, pose] = [until, { ...pose, ...change }];
  }
  return pose;
}
