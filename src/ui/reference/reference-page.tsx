import { useState } from 'preact/hooks';
import { GAME_IDS } from '../../rules/game';
import { names } from '../../text/names';
import { referenceText } from '../../text/reference';
import { Choice } from '../kit/choice';
import type { PageProps } from '../routes';
import { gameAtHand, optionsAtHand } from '../rules/at-hand';
import { ReferenceDialog } from './reference-dialog';

/** The reference away from a table, for either game. */
export function ReferencePage({ onClose }: PageProps) {
  const [game, setGame] = useState(gameAtHand);
  return (
    <ReferenceDialog game={game} options={optionsAtHand(game)} onClose={onClose}>
      <Choice
        label={referenceText().game}
        hideLabel
        options={GAME_IDS.map((value) => ({ value, label: names().games[value] }))}
        value={game}
        onChange={setGame}
      />
    </ReferenceDialog>
  );
}
