import type * as en from '../en/home';
import { counted, listed } from './grammar';
import { PRODUCT } from './product';

export const home: typeof en.home = {
  tagline: (games) => `${listed(games)} entre amis ou en solo`,
  solo: 'Jouer en solo',
  daily: 'Donne du jour',
  voyage: 'Voyage',
  streak: (days) => `${counted(days, 'jour')} d’affilée`,
  stars: (count) => counted(count, 'étoile'),
  create: 'Créer un salon',
  join: 'Rejoindre',
  bigScreen: 'Grand écran',
  continueSolo: 'Reprendre',
  continueOnline: (code) => (code ? `Retour au salon ${code}` : 'Retour à ton salon'),
  saveGone: 'Cette partie n’est plus enregistrée.',
  more: 'Plus',
  scorepad: 'Carnet',
  history: 'Parties',
  credits: 'Crédits',
  unofficial: 'Un projet de fans non officiel, sans lien avec Grandpa Beck’s Games ni AMIGO.',
  loading: 'Chargement…',
  bots: 'Bots',
  chooseCaptains: 'Choisir les capitaines',
  fewerBots: 'Moins de bots',
  moreBots: 'Plus de bots',
  start: 'Commencer',
  replacesSave: (game) => `Cela remplace ta partie de ${game} enregistrée.`,
  abandonTitle: 'Abandonner ton autre partie ?',
  abandonBody: 'Tu as encore une place dans une partie entre amis. Un nouveau salon la remplacera sur cet appareil.',
  abandon: 'Abandonner',
  storageFull: 'Stockage plein : parties en danger.',
  makeRoom: 'Libérer',
  storage: {
    blocked: 'Ce navigateur n’enregistre rien. Tu peux jouer, mais recharger la page efface la partie.',
    corrupt: 'Des données enregistrées étaient abîmées et ont été mises de côté. Tu peux jouer normalement.',
    newer: 'Des données viennent d’une version plus récente et ont été mises de côté. Recharge pour mettre à jour.',
  },
  product: PRODUCT,
};

export const kit: typeof en.kit = {
  close: 'Fermer',
  cancel: 'Annuler',
  back: 'Retour',
  done: 'Terminé',
  copy: 'Copier',
  copied: 'C’est copié.',
  copyByHand: 'Le navigateur a refusé de copier. Sélectionne le texte et copie-le toi-même.',
  labelled: (label, words) => `${label} : ${words}`,
};

export const people: typeof en.people = {
  profile: 'Nom et avatar',
  editProfile: (name) => `${name} : changer de nom et d’avatar`,
  name: 'Ton nom',
  face: 'Ton avatar',
  avatars: {
    penguin: 'Manchot',
    dolphin: 'Dauphin',
    'sea-turtle': 'Tortue',
    crab: 'Crabe',
    monkey: 'Singe',
    octopus: 'Poulpe',
    cat: 'Chat',
    parrot: 'Ara',
    shark: 'Requin',
    seal: 'Phoque',
    sheep: 'Mouton',
    wolf: 'Loup',
    kraken: 'Kraken',
  },
  level: 'Niveau',
  levels: { easy: 'Facile', normal: 'Normal', hard: 'Difficile' },
  bot: 'bot',
  botOfLevel: { easy: 'Bot facile', normal: 'Bot normal', hard: 'Bot difficile' },
  you: 'Toi',
  host: 'Hôte',
  presence: { away: 'Ailleurs', covered: 'Un bot joue' },
};

export const phone: typeof en.phone = {
  sleep: {
    fine: 'Cet écran restera allumé.',
    needsTap: 'Touche l’écran, et il restera allumé.',
    denied: 'Garde cet écran allumé. En veille, il te coupe du salon.',
  },
  silentSwitch: 'Pas de son ? Le mode silencieux coupe aussi le jeu.',
  forgetsInAWeek:
    'Ce navigateur peut effacer tes parties et ton historique après sept jours sans visite. Tu peux les sauvegarder dans les réglages.',
  forgetsOnQuitting:
    'Sur ce site, ton navigateur peut effacer tes parties et ton historique en se fermant. Tu peux les sauvegarder dans les réglages.',
  kakao: {
    title: 'Ouvrir dans ton navigateur ?',
    guest: 'Dans KakaoTalk, revenir à la discussion ferme le jeu. Ton navigateur, lui, garde ta place.',
    host: 'Dans KakaoTalk, revenir à la discussion pour envoyer l’invitation ferme le jeu, et personne ne peut entrer. Ton navigateur, lui, garde ton salon.',
    leave: 'Ouvrir',
    stay: 'Rester ici',
  },
};

export const settings: typeof en.settings = {
  title: 'Réglages',
  language: 'Langue',
  music: 'Musique',
  effects: 'Effets',
  mute: 'Couper le son',
  speed: 'Vitesse du jeu',
  speedHint: 'Entre amis, c’est la vitesse de l’hôte qui compte.',
  hurryHint: (hasKeys) =>
    `En solo, ${hasKeys ? 'clique sur la table ou appuie sur F' : 'touche la table'} pour accélérer.`,
  turboHint: 'Le turbo est réservé au solo. Un salon dont tu es l’hôte joue en « Rapide ».',
  speeds: { slow: 'Lente', normal: 'Normale', fast: 'Rapide', turbo: 'Turbo' },
  oneTap: 'Jouer d’un seul geste',
  oneTapHint: 'Les paris aussi. Pour lire une carte, maintiens-la ou glisse le doigt sur ta main.',
  playForced: 'Jouer pour moi une carte forcée',
  playForcedHint: 'Quand une seule carte peut aller au pli. Une courte pause évite que cela se voie.',
  remarks: 'Les capitaines parlent',
  vibrates: 'Vibrer à mon tour',
  storage: 'Sauvegarde et stockage',
  motion: 'Animations',
  motions: { system: 'Auto', full: 'Toutes', reduced: 'Réduites' },
  assists: (game) => `Aides pour ${game}`,
  assistsHint: 'Elles s’affichent à ta place et s’appliquent dès ton prochain tour.',
  sums: 'Compter pour moi',
  draws: 'Piocher pour moi',
};

export const offer: typeof en.offer = {
  learn: 'Leçons',
  rules: 'Règles',
  title: 'Tu débutes ? Apprends en 3 min',
  titleFor: (game) => `Tu découvres ${game} ?`,
  whileWaiting: 'Apprends en 3 minutes en attendant',
  decline: 'Non merci',
};
