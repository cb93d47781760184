// The games' parts by id, as tests like to read them.
import '../tools/load-games';
import { byGame, partOf } from '../src/games';
import { firstDue } from '../src/tutorial/lesson';
import { presetsOf } from '../src/ui/rules/options';

export const presenters = byGame((id) => partOf(id, 'table').presenter);
export const recaps = byGame((id) => partOf(id, 'table').recap);
export const courses = byGame((id) => partOf(id, 'course'));
export const RULE_BOOKS = byGame((id) => ({ ...partOf(id, 'ruleBook'), presets: Object.fromEntries(presetsOf(id)) }));
export const tipFor = (game, ...position) => firstDue(partOf(game, 'table').tips, ...position);
