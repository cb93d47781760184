import * as v from 'valibot';
import { MAX_SEATS } from './game';

export function integer(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function list<Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

export function bySeat<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  return list(item, MAX_SEATS);
}

export const MAX_ROUNDS = 1000;
export const MAX_POINTS = 100_000;
export const SeatSchema = integer(0, MAX_SEATS - 1);
export const CountSchema = integer(0, 100_000);
export const PointsSchema = integer(-MAX_POINTS, MAX_POINTS);
export const SeedSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const StandingsSchema = v.object({
  places: bySeat(integer(1, MAX_SEATS)),
  scores: bySeat(PointsSchema),
  history: list(bySeat(PointsSchema), MAX_ROUNDS),
});
