friends_begins = Vous montez côte à côte, un étage par manche. Avant chacun, vous pouvez prêter un dé à un ami, ce qui rapporte de l'**honneur** pour le duel au sommet. Les vaincus continuent en fantômes.
friends_ask_gift = { $ghost ->
    [true] tu es hors de combat, mais tu as un dé à donner ou à prendre.
   *[false] prêtes-tu un dé avant de combattre ?
}
friends_price = Prêter te coûte un dé de ton prochain jet, et un Allié en reçoit deux. Tu gagnes 1 honneur, soit un dé dans le duel pour le trône. Ou dépense 1 honneur pour voler un dé.
friends_do_give = { $lends ->
    [true] Prêter { $dice ->
        [one] un dé
       *[other] { $dice } dés
    } à
   *[false] Voler { $dice ->
        [one] un dé
       *[other] { $dice } dés
    } à
} { $name }
friends_do_keep = Garder mes dés
friends_do_gifts = Prêter ou voler un dé
friends_other_gifts = Autres prêts et vols
friends_field_gift = { $lends ->
    [true] Comment l'aides-tu ?
   *[false] Comment lui fais-tu obstacle ?
}
friends_honour = honneur { $honour }
friends_lent = { $more ->
    [true] +
   *[false] −
}{ $dice } { $dice ->
    [one] dé
   *[other] dés
}
friends_ghost_title = **{ $name }** { $dead ->
    [true] hante l'escalier
   *[false] gît à terre, et écoute
}
friends_gave = { $ghost ->
    [true] D'en bas,{" "}
   *[false] {""}
}**{ $name }** { $lends ->
    [true] prête { $dice ->
        [one] un dé
       *[other] { $dice } dés
    } à **{ $other }**.
   *[false] vole { $dice ->
        [one] un dé
       *[other] { $dice } dés
    } à **{ $other }**.
}
friends_gifts_used = Prêts et vols : { $name } lance { $dice } { $dice ->
    [one] dé
   *[other] dés
} { $more ->
    [true] de plus
   *[false] de moins
}.
lesson_ghost = Les vaincus jouent encore. À chaque manche, tu peux modifier gratuitement le prochain jet d'un ami. Personne ne t'attend.

friends_shape = **{ $name }** prend une forme pour chacun de vous, et tombe si l'une d'elles est vaincue.
friends_shape_falls = **{ $name } détruit une forme prise par { $foe }.**
friends_warlord_falls = { $name } tombe
friends_faced_him = Affronter { $names } en une nuit, c'était trop.

gambit_strike = Frappe
gambit_feint = Feinte
gambit_guard = Garde
friends_ask_gambit = choisis ta botte, en secret.
friends_do_gambit = { $gambit } : bat { $beaten }
friends_do_instinct = Suivre mon instinct
friends_do_give_up = Céder ou renoncer
friends_do_yield = Céder à { $name }
friends_field_gambit = Comment fais-tu face ? Tous le liront.
friends_field_yield = Pourquoi t'effaces-tu ?
friends_duel_title = **{ $throne ->
    [true] Pour le trône
   *[false] Rivaux, pour 3 points d'honneur
} · échange { $exchange } sur { $of }**
friends_duelling = { $throne ->
    [true] Pour le trône : { $names }
   *[false] Rivaux : { $names } ({ $exchange } sur { $of })
}
friends_hits = { $hits } { $hits ->
    [one] touche
   *[other] touches
}
friends_has_chosen = a choisi
friends_next_blow = *{ $technique }* lance { $dice } { $dice ->
    [one] dé
   *[other] dés
}, { $chi ->
    [6] et tout touche
   *[other] touche sur { $chi } ou moins
}. Si ta botte l'emporte, elle ajoute { $insight } { $insight ->
    [one] touche
   *[other] touches
}.
lesson_gambit = Qui a le plus de touches après trois échanges gagne. Devine les bottes des autres : celle qui l'emporte ajoute des touches, une égalité n'ajoute rien.
friends_exchange = **{ $exchange ->
    [1] Le premier échange
    [2] Le deuxième échange
   *[other] Le dernier échange
}**
friends_blow = { $name } { $gambit ->
    [strike] frappe
    [feint] feinte
   *[guard] se met en garde
} avec *{ $technique }*{ $read ->
    [0] .
    [one] , et trouve une ouverture qui vaut une touche.
   *[other] , et trouve une ouverture qui vaut { $read } touches.
}
friends_score = { $last ->
    [true] Touches au total
   *[false] Touches jusqu'ici
} : { $score }.
friends_rivalry_settled = **{ $name } a réglé ses comptes avec { $other }**, et gagne { $honour } en honneur.
friends_yielded = **{ $name } s'efface devant { $other }.**

button_week = Tour de la semaine
week_about = la même Saga pour tout le monde ici, jusqu'à lundi. Ton premier essai compte.
week_title = { $name } tente la Tour de la semaine
week_begins = { $counts ->
    [true] C'est ton premier essai dans la Tour de la semaine, et il compte pour le classement du panthéon.
   *[false] Tu as déjà tenté la Tour de la semaine : cette fois, c'est pour t'entraîner.
}
week_best = **Le palmarès de la semaine dernière**
week_is_new = Une nouvelle Tour se dresse : elle est dans `/play`.
hall_list_week = Classement de la semaine
button_harder_ascent = Solo : ascension ardue
harder_ascent_about = Pour les champions : une Saga où chaque gardien a une seconde manie.
hall_harder = C'était une ascension ardue.
saga_twist = Ici, chaque gardien a aussi cette manie. { $quirk }
saga_last_words = { $name } a eu ces derniers mots : « { $words } »

notice_floor = { $floor ->
    [0] Au portail
   *[other] Étage { $floor } sur { $top }
}
notice_throne = Le Tyran est tombé, et le trône est vide
notice_standing = { $standing } debout sur { $of }
news_death = **{ $name }** a péri dans la Tour, face à { $foe }.
news_reign = **{ $name }** a pris le trône, et règne ici en Tyran.
news_abdication = **{ $name }** a conquis la Tour, et laissé son trône vide.
hall_deposed = { $player } : { $name } ne règne plus.
home_warlord = **{ $name }** règne en Tyran.
home_deposed = Ton personnage { $name } a perdu le trône.

friends_gift_not_now = Dans une Saga à plusieurs, tu as un prêt ou un vol par manche, avant ton premier jet.
friends_gift_too_late = Cela doit viser un autre combattant encore debout.
friends_no_honour = Voler un dé coûte 1 honneur, et tu n'en as pas.
friends_no_clash_due = Aucun duel n'a tous ses duellistes prêts.
friends_yield_to_an_ally = Tu ne peux céder qu'à un Allié engagé dans le duel pour le trône.
friends_keep_together = Dans une Saga à plusieurs, personne n'attend ni ne fuit.
