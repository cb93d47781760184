import type { Tagged } from '../rules/game';
import type { View } from '../rules/skull-king/types';
import { presenters } from '../tables';
import type { Labels, Offer, Presenter, TableModel } from '../tables/presenter';
import { skullKingTable } from '../text/skull-king-table';
import { coachText } from '../text/tutorial/coach';
import type { Coach } from './coach';

const NOTHING: Offer = { instruction: '', cards: [], prompt: null, draw: null };

function withoutVerdict(model: TableModel): TableModel {
  const zones = model.zones.map((zone) => ({
    ...zone,
    cards: zone.cards.map((card) => ({ ...card, winning: false })),
  }));
  return { ...model, zones };
}

function withoutBids({ badges }: Labels, { won }: View): Labels['badges'] {
  const { spoken } = skullKingTable();
  return badges.map(({ out }, seat) => ({
    tally: { text: String(won[seat]), tone: 'plain' },
    tags: [],
    out,
    spoken: spoken.won(won[seat]),
  }));
}

/** A question about a trick cannot be answered without knowing whose card came first. */
function withLeader(badges: Labels['badges'], { leader }: View): Labels['badges'] {
  const text = coachText().playedFirst;
  const { spoken, ...badge } = badges[leader];
  return badges.with(leader, { ...badge, tags: [{ text, tone: 'plain' }], spoken: `${spoken} ${text}.` });
}

/** The game's own presenter, with the coach's questions added and their answers hidden. */
export function coachedPresenter(coach: Coach, status: () => Labels['status']): Presenter {
  const game = presenters[coach.tutor.game];
  return {
    ...game,
    assist: undefined,

    table(view) {
      const model = { ...game.table(view), strip: true };
      return coach.veiled ? withoutVerdict(model) : model;
    },

    labels(view, nameOf) {
      const labels = game.labels(view, nameOf);
      const badges = coach.deal?.bidless ? withoutBids(labels, view as View) : labels.badges;
      if (!coach.veiled) return { ...labels, status: status(), badges };
      return { status: status(), situation: '', badges: withLeader(badges, view as View), centre: null };
    },

    offer(view, moves, nameOf) {
      const { ask } = coach;
      const text = coachText();
      if (!ask || moves.length === 0) return NOTHING;
      if (ask.type === 'answer') {
        const prompt = ask.question.prompt(view, (value) => ({ type: 'answer', value }) as Tagged);
        return { ...NOTHING, prompt, instruction: prompt.kind === 'pick' ? text.howToPick : '' };
      }
      if (ask.type !== 'move') {
        return {
          ...NOTHING,
          prompt: { kind: 'ready', summary: false, done: { label: text[ask.type], move: moves[0] } },
        };
      }
      const offer = game.offer(view, moves, nameOf);
      if (offer.prompt) return offer;
      // The game's own instruction would be a second voice, and often the answer.
      return { ...offer, instruction: offer.draw ? (ask.patience ? '' : text.drawToGoOn) : text.howToPlay };
    },

    tell(event, view, nameOf) {
      if (event.type !== 'dealt') return game.tell(event, view, nameOf);
      const { variation, onYourOwn } = coachText();
      const { situation } = game.labels(view, nameOf);
      const isVariation = 'isVariation' in event && event.isVariation;
      return isVariation ? { caption: `${variation} ${situation}`, banner: onYourOwn } : { caption: situation };
    },
  };
}
