import { gameName } from '../../games';
import { GAME_IDS } from '../../rules/games';
import { creditsText } from '../../text';
import { homeText } from '../../text/first-screen';
import { Dialog } from '../kit/dialog';
import type { PageProps } from '../routes';
import { LICENCES_FILE, WORKS } from './works';
import './credits.css';

const GROUPS = Object.keys(WORKS) as (keyof typeof WORKS)[];

export function CreditsDialog({ onClose }: PageProps) {
  const text = creditsText();
  return (
    <Dialog title={homeText().credits} onClose={onClose}>
      <div class="stack credits">
        <p>{text.unofficial(GAME_IDS.map(gameName))}</p>
        <p class="muted">{text.ownWork}</p>
        <p class="muted">{text.translations}</p>
        {GROUPS.map((group) => (
          <section key={group}>
            <h3>{text.groups[group]}</h3>
            <ul lang="en">
              {WORKS[group].map(({ name, licence, url }) => (
                <li key={name}>
                  <a href={url} target="_blank" rel="noreferrer">
                    {name}
                  </a>
                  <span class="muted">{licence}</span>
                </li>
              ))}
            </ul>
          </section>
        ))}
        <a href={LICENCES_FILE} target="_blank" rel="noreferrer">
          {text.licences}
        </a>
      </div>
    </Dialog>
  );
}
