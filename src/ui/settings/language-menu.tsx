import globeIcon from 'icons:lucide/globe';
import { LANGUAGE_NAMES, LANGUAGES, type Language, language } from '../../text/catalogue';
import { settingsText } from '../../text/first-screen';
import { Icon } from '../kit/icon';
import { chooseLanguage } from './store';
import '../kit/button.css';
import './language-menu.css';

function choose(menu: HTMLSelectElement): void {
  // If its words do not arrive, the menu must go back to the language on the screen.
  chooseLanguage(menu.value as Language).finally(() => {
    menu.value = language.peek();
  });
}

/** The browser's own menu, unseen over a button's face. Someone who cannot read the screen goes by the globe. */
export function LanguageMenu({ variant }: { variant: 'plain' | 'quiet' }) {
  return (
    <div class={`button button-${variant} language-menu focus-within`}>
      <Icon svg={globeIcon} />
      <span aria-hidden="true">{LANGUAGE_NAMES[language.value]}</span>
      <select
        aria-label={settingsText().language}
        value={language.value}
        onChange={(event) => choose(event.currentTarget)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGE_NAMES[code]}
          </option>
        ))}
      </select>
    </div>
  );
}
