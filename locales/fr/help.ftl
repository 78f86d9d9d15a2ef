help_tower_title = La Tour
help_list = Un autre sujet
help_tower =
    Gravis la pagode, bats le gardien de chaque étage et affronte le Tyran. J'applique les règles ; tu racontes.
    1. **Ascension solo**, à l'accueil, te donne un combattant et lance la partie.
    2. En combat, choisis une technique. Tu lances un dé par point de **Kung-Fu**, et chaque dé qui ne dépasse pas ton **Chi** touche.
    3. Joue tes dés un à un en décrivant chaque coup, ou choisis **Jouer l'échange** et décris le tout. Tu peux me laisser la plume.
    4. Chaque touche fait cocher une case. Sans Kung-Fu ou sans Chi, tu tombes.
    5. Trois faces qui se suivent (2, 3, 4) font une **percée**, qui bat un gardien d'un coup.
    6. Presque rien ne soigne, sauf l'**Intuition** et tes **souvenirs** : garde-les pour la fin.
    Le bouton en couleur est toujours un bon choix. Prends une minute ou trois jours : la partie attend.

help_saga_title = La Saga
help_saga =
    La Saga est notre style d'ascension à nous, celui que lance l'accueil.
    - Pas de percée au premier échange d'un combat.
    - Une technique utilisée reste **au repos** l'échange suivant.
    - Une case d'**Intuition** en rend 2, quel que soit ton niveau.
    - Après chaque étage, tu **reprends ton souffle** : tu récupères la moitié de ton Chi en cases, arrondie à l'inférieur.
    - **Deux escaliers** mènent à chaque étage. Chacun annonce la **manie** de son gardien, qui change une règle du combat.
    - Un escalier **étrange** cache quelque chose. Dépense de l'Intuition avant le premier jet pour en profiter, sinon le piège se referme.
    - Une **Saga courte** a trois étages et le Tyran, sans répit entre les étages ni souvenirs.
help_friends_title = Une Saga à plusieurs
help_friends =
    Tous combattent à la fois, un étage par manche.
    - Avant ton combat, tu peux **prêter** à un ami un dé de ton prochain jet et gagner 1 **honneur**. Ou dépenser 1 honneur pour en **voler** un. Un Allié gagne deux dés, un Rival en perd deux.
    - Les **vaincus** prêtent ou volent un dé par manche, gratuitement.
    - Le **Tyran** prend une forme pour chacun. Il tombe si l'une est vaincue, et ses vainqueurs se disputent le trône.
    - Un **duel** dure trois échanges, un par manche, chacun avec ta technique suivante. Le plus de touches gagne.
    - Choisis une **botte** en secret : Frappe bat Feinte, Feinte bat Garde, Garde bat Frappe. La botte gagnante ajoute ton Intuition en touches.
    - Les **Rivaux** se battent en duel en montant vers les trois derniers gardiens, pour 3 points d'honneur.
    - Au dernier échange pour le trône, chaque honneur vaut un dé. Tu peux **céder** à un Allié et lui donner le tien.

help_fighters_title = Combattants
help_fighters =
    Un combattant répartit neuf points entre trois jauges, au moins 1 dans chacune.
    - Le **Kung-Fu** est le nombre de dés que tu lances.
    - Le **Chi** est la plus haute face qui touche.
    - L'**Intuition** rend des cases cochées. Avec moins de 3, peu atteignent le sommet.
    Chacune des trois **techniques** ajoute 3 points pour un échange, aussi souvent que tu veux. Plus de dés favorise les percées ; plus de Chi, les touches.
    Ton **Allure**, ta **Motivation**, ton **Allié** et ton **Rival** servent l'histoire, et chacun est un souvenir.
    {"**"}Mes personnages** permet de tout modifier. Une partie garde la fiche de son début.

help_fights_title = Combats
help_fights =
    Un combat est une série d'échanges.
    1. Chaque camp annonce une technique, ou aucune, et lance les dés.
    2. Une suite de trois faces permet une **percée**. Un gardien est éliminé. Un combattant chute d'un étage et subit une touche par dé au-delà du troisième. Pas de percée contre le Tyran.
    3. Sinon, qui a le plus de dés commence, et chacun joue un dé à son tour.
    4. Une touche porte aussitôt, et sa victime coche une case. Cela affaiblit les jets suivants, jamais celui-ci.
    Sans Kung-Fu ou sans Chi, on **tombe**, et les autres touches du vainqueur portent quand même. Un combattant sans aucune case est mort.
    En haut, les ennemis ont du **Gu** : une sorcellerie qui copie une technique déjà montrée.
    {"**"}Jouer l'échange** joue tous tes dés dans le meilleur ordre, et coche les touches subies.

help_recovery_title = Intuition et souvenirs
help_recovery =
    {"**"}Intuition :** coches-en une case pour récupérer autant de Kung-Fu ou de Chi que ton niveau d'Intuition. Elle annule aussi la technique adverse. Elle rend le plus sur une jauge vide : laisses-en une s'épuiser d'abord.
    Chaque **souvenir** sert une fois, et soigne tout.
    - **Allure :** avant le premier jet d'un combat.
    - **Motivation :** presque à tout moment, même en tombant.
    - **Allié** et **Rival :** avant un combat, si ce combattant est à ton étage.

help_groups_title = Groupes en classique
help_groups =
    {"**"}Ascension en groupe** ouvre un lobby pour huit combattants au plus. Dans **Personnaliser**, quelqu'un peut jouer la Tour.
    - En **Classique**, on joue à tour de rôle. Ton tour dure jusqu'à ce que tu attendes, fuies, tombes, ou finisses un combat où l'Intuition t'a rendu des cases.
    - Des Rivaux au même étage doivent se battre en duel. Un allié de passage peut relever un combattant brisé.
    - Les morts se relèvent en gardiens, et leurs joueurs peuvent les jouer.
    - Le Tyran garde ses blessures. Quand il tombe, ceux qui ont franchi l'étage du dessous peuvent se disputer le trône.
    - Un champion qui règne est le Tyran d'ici, jusqu'à sa chute.

help_house_rules_title = Règles maison
help_house_rules =
    Elles sont dans **Personnaliser**, dans un lobby, d'où tu peux aussi partir en solo.
    - **Ensemble :** tout le groupe combat à la fois.
    - **Un étage :** chaque combat finit le tour, et le groupe monte côte à côte.
    - **Second souffle :** après chaque étage, récupère autant de cases que ton niveau de Chi.
    - **Vieux amis :** les souvenirs Allié et Rival servent aux mêmes moments que Motivation.
    - **Intuition déclinante :** l'Intuition rend sa valeur actuelle, pas son niveau. Bien plus dur.

help_commands_title = Commandes
help_commands =
    `/play` mène à tout par des boutons. Les autres commandes sont des raccourcis, et lancent des parties classiques.
    `/fighter` et `/shinobi` créent, modifient, exportent et importent des fiches.
    `/tower enter` fait monter en solo, `/tower open` à plusieurs. `/tower map`, `odds` et `hall` montrent la tour, tes chances et les champions.
    `/mission start` ouvre une mission de Shinobido, `/battle start` une seule bataille. Le reste de `/mission` et `/battle` est pour le MJ.
    Dans le fil d'une partie :
    - `/game status` ramène la carte en bas.
    - `/game chronicle` joint l'histoire, `/game record` chaque coup et chaque dé.
    - `/move` raconte ton prochain coup, `/game recap` te remet à jour.
    - `/game say`, `undo`, `orders` et `autopilot` font comme les boutons.
    - `/game gm` ouvre l'écran du MJ, `/game end` arrête la partie.
    `/turns` indique où l'on t'attend, `/game list` toutes tes parties, même finies. `/pack` ajoute tes gardiens, ennemis et missions. `/settings` ouvre les réglages, `/privacy` tes données.

help_words_title = Tes textes
help_words =
    Écris quand tu en as envie ; aucun coup ne l'exige.
    - Un dé ou une attaque ouvre un formulaire. **Écrire** accompagne tout autre coup, ou aucun.
    - **Écrire** change de nom quand un moment est à toi, comme le **Coup de grâce**.
    - Un **Portrait**, dans Mes personnages, met un visage à côté de tes mots.
    - **Description**, sur la page d'une technique dans l'éditeur, est racontée à son premier usage.
    - Dans **Plus**, **Résumé** donne l'histoire depuis ton dernier coup. **L'histoire** corrige ou retire tes textes, et rend mes répliques ironiques ou graves, ou les supprime.
help_words_in_discord =
    Tu peux aussi taper un message ordinaire dans le fil, appuyer longuement dessus, puis choisir **Applications** et **Use as my move** ou **Add to the story**. Si tu le modifies, recommence.
    Une partie solo peut se jouer en message privé avec moi.
    Si tu ne vois les textes de personne, active **Afficher les intégrations** dans les paramètres de Discord, sous **Discussion**.

help_slow_play_title = Jouer sans se presser
help_slow_play =
    Une partie peut attendre des jours. **À moi de jouer** montre toutes celles qui t'attendent.
    - Les **rappels** viennent après un jour, puis trois ; ensuite la partie dort jusqu'au prochain coup. **Mes réglages** les coupe ou fixe des heures calmes. **Pause** arrête les horloges d'une partie.
    - Le **pilote automatique**, dans **Plus** puis **Consignes**, joue à ta place. Un coup ou **Revenir** te rend la main.
    - **Revenir** annule ton dernier coup. Si des dés ont été lancés ou si quelqu'un a joué depuis, il faut l'accord des autres, ou d'un MJ sans personnage.
    - L'**Écran du MJ**, dans **Plus**, permet à l'hôte de relancer quelqu'un, jouer pour lui, changer les places ou corriger une valeur.

help_nobody_waits_title = Garder le rythme
help_nobody_waits =
    À une visite par jour, ce sont les attentes qui font durer une partie. Voici de quoi éviter la plupart.
    - Dans une **Saga à plusieurs**, une **Bataille d'escouade** et une mission, tous jouent à la fois. **Mon tour** ouvre tes boutons.
    - J'y réponds aussi aux questions de routine, comme la case à cocher. **Consignes**, dans **Plus**, règle cela dans toute partie.
    - **Planifier** fixe ton prochain coup pendant que tu attends. Il se joue à ton tour, sauf si la situation a changé.
    - **Préparer les étages** permet à qui joue la Tour d'écrire ses scènes à l'avance, ou de me les laisser.
    - **Je m'absente**, dans Mes réglages, annonce ton retour à toutes tes parties. Je peux jouer pour toi entre-temps.

help_shinobido_title = Shinobido
help_shinobido =
    Des ninjas en mission, dans des batailles où l'énergie dépensée reste sur la table, à qui la prendra.
    1. **Mission**, à l'accueil, ouvre une histoire pour une escouade, et **Bataille** un seul combat. **Rejoindre** te donne un shinobi, que **Mes personnages** modifie.
    2. Tout jet est un attribut, plus un dé vert, moins un dé rouge. Au-dessus de 0, c'est réussi, et chaque tranche de 3 points est un cran dramatique.
    3. À ton tour : attaque, charge, tente une prouesse, passe ou replie-toi. Tu décris d'abord ; les dés tombent ensuite.
    4. Les techniques coûtent du **Focus**, qui va dans une **réserve de Ki**. Qui charge le prend, même ton ennemi.
    Le dernier camp debout gagne. Les blessures mortelles restent jusqu'à un **Repos**.

help_battles_title = Batailles et Ki
help_battles =
    {"**"}Une attaque** se lance contre la **Défense** de la cible, qui baisse de 1 à chaque attaque et remonte à son tour. Touchée, elle lance sa Ténacité pour **encaisser**. Si elle échoue, elle subit une blessure, plus une par tranche de 3 points de l'attaque ou de l'échec.
    - Une **frappe** ajoute son coût au jet, et s'encaisse moins bien.
    - Une **parade** ajoute son coût à la Défense, contre une attaque.
    - Une **embuscade** ne sert qu'à ton premier tour, et peut priver la cible de Défense.
    - Sans santé, tu tombes, sauf si ton unique **Sursaut héroïque** réussit.
    - **Bravo**, sur un message, donne à son auteur +1 à sa prochaine attaque.
    {"**"}Ki :** le Focus que coûte une technique va dans une réserve, où chacun peut charger. Un retardataire ouvre une nouvelle réserve, et ne puise jamais dans les anciennes.
    Missions et Batailles d'escouade ajoutent la **Tactique**, qui a sa propre page.

help_tactics_title = Tactique
help_tactics =
    La Tactique est une règle maison, active en mission et en Bataille d'escouade.
    - Chaque tour offre en plus une **action rapide** : puiser 1 ou 2 Focus, **protéger** un allié ou le **soigner**.
    - À 6 Ki, une réserve **déborde**. Le prochain attaquant la rafle, avec +2 pour toucher et 2 blessures de plus. Réfléchis avant de la remplir pour un ennemi.
    - Une **prouesse** peut exposer un ennemi, le gêner, aider un allié ou le **relever**.
    - Une **entrave** qui touche gêne, un **drain** vole du Focus, et un **balayage** attaque tout un camp.
    - Les **sbires** agissent en groupe et tombent à la première blessure. Un **boss** a plus de santé et de tours.
    - Les premières touches blessent peu. Dès la manche 5, tous fatiguent, et les attaques portent plus souvent.

help_campaigns_title = Campagnes
help_campaigns =
    Une campagne, c'est une escouade, mission après mission, dans un seul livre. **Mission suivante** lance la prochaine avec tout le monde.
    - Au début de chacune, tu gagnes un **progrès** et peux écrire un **lien** avec un camarade. Invoque-le une fois par mission pour +3 à un jet.
    - Le temps guérit 2 blessures mortelles entre deux missions. Tomber peut laisser une **séquelle**, qui a un prix et un avantage.
    - Un shinobi à l'agonie s'en sort, sauf si son joueur en décide autrement.
    - Le **Journal**, dans **Plus** puis **La table**, réunit personnes, lieux, affaires en suspens et tes notes privées.
    - **Quitter la mission** permet d'en sauter une ou de raccrocher. Les nouveaux appuient sur **Rejoindre**.
help_missions_title = Missions
help_missions =
    Une mission est une histoire pour une escouade de six au plus : scènes, tests et batailles, avec des blessures qui durent.
    1. Le bot mène une de ses missions écrites. Pour être MJ, choisis **Écrire ma mission** dans le lobby, ou **Être MJ** dans Personnaliser.
    2. Lors d'un **test**, choisis une approche, décris-la et lance. **À ma façon** couvre toute autre idée, en plus dur. L'escouade passe si au moins la moitié réussit.
    3. Seul le MJ accorde un repos. À la fin, tu rentres avec tes blessures mortelles.
    Dans **Plus**, l'**Écran du MJ** pose les scènes, demande les tests, lance les batailles, blesse, soigne et finit la mission. **La table** offre les fiches de l'escouade, **Devenir MJ** et **Quitter la mission**.
