import againIcon from 'icons:lucide/notebook-pen';
import { useRef } from 'preact/hooks';
import { gameName } from '../../games';
import { clamp } from '../../systems/geometry';
import { padText } from '../../text/scorepad';
import { Finale } from '../ending/finale';
import { useMeasure } from '../ending/use-measure';
import { Button } from '../kit/button';
import { Frame } from './frame';
import { resultOf } from './result';
import { act, putAway } from './store';
import { type PadProps, ScoresButton, UndoButton } from './tools';

function noteOf({ pad, tally }: PadProps): string | undefined {
  const counted = tally.rounds.length;
  if (counted < pad.rounds.length) return padText().uncounted(counted);
  return pad.stopped ? padText().stopped(counted) : undefined;
}

export function EndingScreen(props: PadProps & { onBack(): void }) {
  const { pad, tally, onBack } = props;
  const room = useRef<HTMLDivElement>(null);
  const space = useMeasure(room, ({ clientWidth, clientHeight }) => {
    const unit = clamp(Math.min(clientWidth / 360, clientHeight / 600), 1, 1.5);
    return { width: clientWidth / unit, height: clientHeight / unit, unit };
  });
  const undo = <UndoButton {...props} variant="quiet" />;
  return (
    <Frame game={pad.game} title={gameName(pad.game)} action={undo} class="pad-ending" onBack={onBack}>
      <div ref={room} class="pad-finale">
        {space && (
          <Finale result={resultOf(pad, tally)} space={space} note={noteOf(props)}>
            <Button variant="primary" icon={againIcon} onClick={() => putAway(pad)}>
              {padText().newGame}
            </Button>
            {pad.stopped && <Button onClick={() => act({ type: 'resume' })}>{padText().resume}</Button>}
            <ScoresButton {...props} />
          </Finale>
        )}
      </div>
    </Frame>
  );
}
