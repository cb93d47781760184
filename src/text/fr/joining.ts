import type * as en from '../en/joining';

export const join: typeof en.join = {
  title: 'Rejoindre un salon',
  code: 'Code du salon',
  codeHint: 'Tape le code, ou colle l’invitation entière.',
  join: 'Rejoindre',
  problems: {
    empty: 'Tape les huit chiffres que ton hôte t’a envoyés.',
    tooShort: 'C’est trop court : un code a huit chiffres.',
    tooLong: 'C’est trop long : un code a huit chiffres.',
    mistyped: 'Ce code contient une faute de frappe. Compare chaque chiffre avec l’invitation.',
    ambiguous: 'Il y a plusieurs codes là-dedans. Quel salon veux-tu rejoindre ?',
    damagedServers: 'Ce lien a été coupé ou modifié. Demande à ton hôte de le renvoyer.',
  },
  serversTitle: 'Utiliser les serveurs de l’hôte ?',
  serversBody:
    'Ce salon passe par des serveurs choisis par son hôte. Ils verront ton adresse réseau et ne serviront que pour ce salon.',
  serversRelayOnly: 'Tout le trafic passe par le relais.',
  serversAccept: 'Oui, rejoindre',
  connecting: (code) => (code ? `Connexion au salon ${code}…` : 'Connexion au salon…'),
  knockingTitle: 'Toc, toc',
  knockingBody: 'La partie a commencé. Quand l’hôte t’aura ouvert, tu pourras regarder ou remplacer un bot.',
  stillTrying: (code) => `On essaie toujours le ${code}…`,
  retry: 'Réessayer',
  otherCode: 'Autre code',
  reload: 'Recharger',
  update: 'Mettre à jour et rejoindre',
  updateInFrame:
    'Ici, pour mettre à jour, recharge toute la page avec le bouton de ton navigateur. Puis rejoins le salon.',
  home: 'Accueil',
  ownBroker: 'Tu as choisi ton propre serveur de connexion. Tu ne trouveras que les salons qui utilisent le même.',
  mqttOff: 'Tu as désactivé les serveurs de messages, qui pourraient acheminer la partie.',
  noWebRtc: 'Ce navigateur n’établit pas de liaison directe. Essaie d’ouvrir le jeu dans Chrome ou Safari.',
  failures: {
    noRoom: {
      title: 'Personne ne répond à ce code',
      next: 'Ce salon n’existe pas, ou l’écran de son hôte est en veille. Vérifie le code et demande à l’hôte de revenir au jeu.',
    },
    brokerUnreachable: {
      title: 'Le serveur de connexion ne répond pas',
      next: 'Vérifie ton accès à Internet. Sur le même Wi-Fi que l’hôte, tu peux aussi rejoindre sans serveur.',
    },
    noPath: {
      title: 'Impossible de joindre l’hôte',
      next: 'Le salon existe, mais vos deux réseaux ne communiquent pas. Passe du Wi-Fi aux données mobiles ou l’inverse, coupe ton VPN, ou laisse quelqu’un d’autre créer le salon.',
    },
    full: {
      title: 'Le salon est plein',
      next: 'Toutes les places sont prises, même dans le public. Réessaie quand quelqu’un s’en va.',
    },
    locked: { title: 'Le salon est verrouillé', next: 'Demande à l’hôte de le déverrouiller, puis réessaie.' },
    newerVersion: {
      title: 'Ton jeu n’est pas à jour',
      next: 'L’hôte a une version plus récente. Mets à jour pour entrer. Si ce message revient, demande-lui le lien de sa page.',
    },
    olderVersion: {
      title: 'Le jeu de l’hôte n’est pas à jour',
      next: 'Demande à l’hôte de fermer les onglets du jeu, de le rouvrir et d’attendre un instant sur l’accueil, le temps de la mise à jour. Puis réessaie.',
    },
    removed: {
      title: 'L’hôte t’a fait sortir',
      next: 'Tu ne peux pas revenir dans ce salon, mais tu peux créer le tien.',
    },
    unanswered: {
      title: 'L’hôte n’a pas répondu',
      next: 'La partie l’occupe peut-être. Fais-lui signe, puis réessaie.',
    },
    declined: { title: 'L’hôte a dit « pas maintenant »', next: 'Réessaie quand sa partie sera finie.' },
    replaced: {
      title: 'Tu joues dans un autre onglet',
      next: 'Ta place s’y trouve maintenant. Continue là-bas, ou réessaie pour la ramener ici.',
    },
    closed: { title: 'L’hôte a fermé le salon', next: 'Crée ton propre salon pour continuer à jouer.' },
    linkLost: {
      title: 'La liaison avec l’hôte est rompue',
      next: 'Échange de nouveau les codes avec l’hôte pour retrouver ta place.',
    },
    badMessage: {
      title: 'La connexion a mal tourné',
      next: 'L’autre appareil a envoyé quelque chose que le jeu ne peut pas accepter. Recharge, puis réessaie.',
    },
  },
};

export const server: typeof en.server = {
  title: 'Connexion',
  intro: 'Un champ vide garde la valeur par défaut. Tes propres serveurs figurent dans tes liens d’invitation.',
  broker: 'Serveur de connexion (PeerServer)',
  stun: 'Serveur STUN',
  turn: 'Serveur relais (TURN)',
  username: 'Identifiant du relais',
  credential: 'Mot de passe du relais',
  mqtt: 'Serveurs de messages (MQTT)',
  useMqtt: 'Serveur de messages en secours',
  useMqttHint: 'Il achemine la partie quand deux réseaux ne communiquent pas, sans pouvoir la lire.',
  relayOnly: 'Toujours passer par le relais',
  relayOnlyHint: 'Les autres ne voient alors pas ton adresse. Un serveur de messages compte aussi comme relais.',
  errors: {
    broker: 'Donne une adresse complète, qui commence par https:// ou http://.',
    insecureBroker: 'Cette page est sécurisée, donc l’adresse doit commencer par https://.',
    stun: 'Écris-le sous la forme stun:hôte:port.',
    turn: 'Écris-le sous la forme turn:hôte:port ou turns:hôte:port.',
    username: 'Un relais demande un identifiant.',
    credential: 'Un relais demande un mot de passe.',
    noRelay: 'Pour toujours passer par un relais, donne son adresse ou autorise un serveur de messages.',
    mqtt: 'Donne jusqu’à quatre adresses complètes, qui commencent par wss:// ou ws://.',
    insecureMqtt: 'Cette page est sécurisée, donc chaque adresse doit commencer par wss://.',
  },
  save: 'Enregistrer',
  saved: 'Le prochain salon utilisera ces serveurs.',
  test: 'Tester ma connexion',
  testing: 'Test en cours…',
  checks: {
    webrtc: 'Liaison directe (WebRTC)',
    broker: 'Serveur de connexion',
    stun: 'Serveur STUN',
    relay: 'Serveur relais',
    mqtt: 'Serveur de messages',
  },
  works: 'OK',
  fails: 'Échec',
  notSet: 'Aucun',
  advice: {
    webrtc:
      'Ce navigateur n’établit pas de liaison directe, et aucun serveur de messages ne prend la suite. Essaie un autre navigateur.',
    onlyMqtt: 'Ce navigateur n’établit pas de liaison directe : tu joueras via le serveur de messages.',
    broker: 'Les codes de salon ne marcheront pas. Vérifie ton accès à Internet et l’adresse, ou rejoins sans serveur.',
    relay: 'Vérifie l’adresse, l’identifiant et le mot de passe du relais.',
    local: 'Tu peux jouer avec les personnes de ton réseau. Les autres risquent de ne pas te joindre.',
    direct: 'La plupart de tes amis peuvent te joindre. En données mobiles, il leur faudra peut-être passer au Wi-Fi.',
    ready: 'Tout est prêt : tu peux jouer avec les amis qui atteignent aussi ces serveurs.',
  },
};

export const direct: typeof en.direct = {
  hostTitle: 'Inviter sans serveur',
  guestTitle: 'Rejoindre sans serveur',
  hostIntro:
    'Pour une personne à la fois, sur le même Wi-Fi. Elle choisit « Rejoindre », puis « Rejoindre sans serveur ».',
  guestIntro: 'Sur le même Wi-Fi que ton hôte, qui choisit « Inviter », puis « Inviter sans serveur ».',
  giveOffer: '1. Donne-lui ce code',
  takeReply: '2. Colle sa réponse',
  takeOffer: '1. Colle le code de ton hôte',
  giveReply: '2. Donne cette réponse à ton hôte',
  qr: 'Le même code en QR code',
  next: 'Suivant',
  connect: 'Se connecter',
  waiting: 'En attente de la connexion…',
  again: 'Recommencer',
  problems: {
    mistyped: 'Ce code est incomplet ou mal recopié. Copie-le de nouveau en entier.',
    wrongKind: 'Ce n’est pas le bon des deux codes. Colle celui de l’autre appareil.',
    noNetwork: 'Cet appareil n’est sur aucun réseau. Active le Wi-Fi et recommence.',
    noWebRtc: 'Ce navigateur ne peut pas se connecter sans serveur. Utilise le code du salon, ou un autre navigateur.',
    timeout: 'Les deux appareils ne se sont pas trouvés. Vérifie qu’ils sont sur le même Wi-Fi, et recommence.',
  },
};
