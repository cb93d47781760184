import { PROTOCOL_VERSION } from '../../src/room/limits';
import { DownSchema, UpSchema } from '../../src/room/protocol';
import { MemberSchema, RosterSchema } from '../../src/room/roster';

/** The last release's `PROTOCOL_VERSION`. Raise it when a new version of the protocol is released. */
export const LAST_RELEASED = 2;

export const WIRE_FIXTURE = `tests/fixtures/wire-v${PROTOCOL_VERSION}.txt`;

export function presentOutline(): string[] {
  return outline({ up: UpSchema, down: DownSchema, roster: RosterSchema, member: MemberSchema });
}

/**
 * Lists what some named schemas accept, as lines such as `up(move).made: number`. A `?` follows a field that may be
 * left out, and brackets hold a variant's tag.
 */
function outline(schemas: Record<string, object>): string[] {
  const fields = (entries, path: string) =>
    Object.entries(entries).flatMap(([key, field]) => part(field, `${path}.${key}`));

  function part(schema, path: string): string[] {
    const name = Object.keys(schemas).find((each) => schemas[each] === schema);
    return name ? [`${path}: <${name}>`] : whole(schema, path);
  }

  function whole(schema, path: string): string[] {
    const tagged = ({ entries: { [schema.key]: tag, ...rest } }) => [
      `${path}(${tag.literal})`,
      ...fields(rest, `${path}(${tag.literal})`),
    ];
    const shapes = {
      variant: () => schema.options.flatMap(tagged),
      union: () => schema.options.flatMap((option) => part(option, path)),
      object: () => fields(schema.entries, path),
      loose_object: () => fields(schema.entries, path),
      array: () => part(schema.item, `${path}[]`),
      optional: () => part(schema.wrapped, `${path}?`),
      nullable: () => [`${path}: null`, ...part(schema.wrapped, path)],
      picklist: () => schema.options.map((value) => `${path}: ${JSON.stringify(value)}`),
      literal: () => [`${path}: ${JSON.stringify(schema.literal)}`],
    };
    const limits = (schema.pipe ?? []).flatMap(({ type, requirement }) =>
      typeof requirement === 'number' || requirement instanceof RegExp ? ` ${type} ${requirement}` : [],
    );
    const own = `${path}: ${schema.type}${limits.join('')}`;
    if (!(schema.type in shapes)) return [own];
    return [...(limits.length > 0 ? [own] : []), ...shapes[schema.type]()];
  }

  return Object.entries(schemas).flatMap(([name, schema]) => whole(schema, name));
}
