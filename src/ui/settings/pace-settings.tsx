import { settingsText } from '../../text/first-screen';
import { Choice } from '../kit/choice';
import { optionsOf } from '../kit/options';
import { Toggle } from '../kit/toggle';
import { settings, updateSettings } from './store';
import { canVibrate, vibrate } from './vibration';

/** How fast the game runs, and the helps that save a player taps and waiting. */
export function PaceSettings() {
  const text = settingsText();
  const { speed, turbo, playForced = false, oneTap = false, vibrates = false, quietCaptains } = settings.value;
  return (
    <>
      <Choice<keyof typeof text.speeds>
        label={text.speed}
        hint={`${turbo ? text.turboHint : text.speedHint} ${text.hurryHint(matchMedia('(hover: hover)').matches)}`}
        options={optionsOf(text.speeds)}
        value={turbo ? 'turbo' : speed}
        onChange={(chosen) =>
          updateSettings({ speed: chosen === 'turbo' ? 'fast' : chosen, turbo: chosen === 'turbo' })
        }
      />
      <Toggle
        label={text.oneTap}
        hint={text.oneTapHint}
        checked={oneTap}
        onChange={(oneTap) => updateSettings({ oneTap })}
      />
      <Toggle
        label={text.playForced}
        hint={text.playForcedHint}
        checked={playForced}
        onChange={(playForced) => updateSettings({ playForced })}
      />
      <Toggle
        label={text.remarks}
        checked={!quietCaptains}
        onChange={(speak) => updateSettings({ quietCaptains: !speak })}
      />
      {canVibrate() && (
        <Toggle
          label={text.vibrates}
          checked={vibrates}
          onChange={(vibrates) => {
            updateSettings({ vibrates });
            if (vibrates) vibrate();
          }}
        />
      )}
    </>
  );
}
