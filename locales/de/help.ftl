help_tower_title = Der Turm
help_list = Ein anderes Thema
help_tower =
    Erklimme die Pagode, besiege den Wächter jedes Stockwerks und stell dich dem Kriegsherrn. Ich hüte die Regeln, du erzählst.
    1. **Solo-Aufstieg** im Hauptmenü gibt dir einen Kämpfer und legt los.
    2. Wähle im Kampf eine Technik. Du wirfst einen Würfel pro Punkt **Kung-Fu**, und jeder, der höchstens dein **Chi** zeigt, trifft.
    3. Spiel deine Würfel einzeln aus und beschreibe jeden Hieb, oder drück **Alle ausspielen** und beschreibe alles auf einmal. Die Worte kannst du mir überlassen.
    4. Jeder Treffer streicht ein Kästchen ab. Ohne Kung-Fu oder ohne Chi fällst du.
    5. Drei Zahlen in Folge (2, 3, 4) sind ein **Durchbruch** und besiegen einen Wächter sofort.
    6. Fast nur **Einsicht** und **Rückblenden** heilen, also nutze sie spät.
    Der hervorgehobene Knopf ist immer eine gute Wahl. Ob eine Minute oder drei Tage: Das Spiel wartet.

help_saga_title = Die Saga
help_saga =
    Die Saga ist unser eigener Stil des Aufstiegs, und das Hauptmenü startet sie.
    - Im ersten Schlagabtausch eines Kampfes bricht niemand durch.
    - Eine Technik **ruht** nach ihrem Einsatz einen Schlagabtausch lang.
    - Ein Kästchen **Einsicht** heilt 2, egal auf welcher Stufe.
    - Nach jedem Stockwerk **verschnaufst** du und bekommst dein halbes Chi an Kästchen zurück, abgerundet.
    - **Zwei Treppen** führen zu jedem Stockwerk. Jede zeigt die **Eigenart** ihres Wächters, die eine Regel dieses Kampfes ändert.
    - Eine **unheimliche** Treppe verbirgt etwas. Setze vor dem ersten Wurf Einsicht ein, dann nützt es dir, sonst schnappt die Falle zu.
    - Eine **Kurze Saga** hat drei Stockwerke und den Kriegsherrn, ohne Verschnaufen und ohne Rückblenden.
help_friends_title = Eine Gruppen-Saga
help_friends =
    Alle kämpfen zugleich, ein Stockwerk pro Runde.
    - Vor deinem Kampf darfst du jemandem einen Würfel deines nächsten Wurfs **leihen** und bekommst 1 **Ehre**. Oder du zahlst 1 Ehre, um einen zu **stehlen**. Verbündete gewinnen zwei Würfel, Rivalen verlieren zwei.
    - Die **Gefallenen** leihen oder stehlen jede Runde kostenlos einen Würfel.
    - Der **Kriegsherr** nimmt für jeden eine Gestalt an. Er fällt, wenn eine besiegt wird. Wer das geschafft hat, duelliert sich um den Thron.
    - Ein **Duell** dauert drei Runden mit je einem Schlagabtausch und deiner nächsten Technik. Die meisten Treffer gewinnen.
    - Wähle verdeckt ein **Manöver**: Schlag besiegt Finte, Finte besiegt Deckung, Deckung besiegt Schlag. Das siegreiche bringt deine Einsicht als Treffer.
    - **Rivalen** duellieren sich auf dem Weg zu den letzten drei Wächtern, um 3 Ehre.
    - Im letzten Schlagabtausch um den Thron ist jede Ehre ein Würfel. Du darfst für einen Verbündeten **verzichten** und ihm deine geben.

help_fighters_title = Kämpfer
help_fighters =
    Ein Kämpfer verteilt neun Punkte auf drei Leisten, mindestens 1 auf jede.
    - **Kung-Fu** ist die Zahl deiner Würfel.
    - **Chi** ist die höchste Augenzahl, die trifft.
    - **Einsicht** bringt abgestrichene Kästchen zurück. Mit weniger als 3 kommt kaum jemand oben an.
    Jede der drei **Techniken** gibt 3 Punkte für einen Schlagabtausch, so oft du willst. Mehr Würfel bringen eher einen Durchbruch, mehr Chi bringt mehr Treffer.
    {"**"}Aussehen**, **Antrieb**, **Verbündeter** und **Rivale** sind für die Geschichte da, und jedes ist eine Rückblende.
    {"**"}Meine Figuren** ändert all das. Ein Spiel behält den Bogen, mit dem es begann.

help_fights_title = Kämpfe
help_fights =
    Im Kampf folgt ein Schlagabtausch auf den anderen.
    1. Jede Seite sagt eine Technik an, oder keine, und würfelt.
    2. Drei Zahlen in Folge können **durchbrechen**. Ein Wächter ist dann einfach weg. Ein Kämpfer stürzt ein Stockwerk tief und nimmt ab dem vierten Würfel je einen Treffer. Gegen den Kriegsherrn gibt es keinen Durchbruch.
    3. Sonst beginnt, wer mehr Würfel hat, und beide spielen abwechselnd einen aus.
    4. Ein Treffer wirkt sofort und kostet ein Kästchen. Das schwächt spätere Würfe, nie diesen.
    Wer kein Kung-Fu oder kein Chi mehr hat, **fällt**, und die übrigen Treffer des Siegers wirken noch. Ein Kämpfer ohne Kästchen ist tot.
    Weit oben haben Gegner **Gu**: Zauberei, die eine schon gezeigte Technik kopiert.
    {"**"}Alle ausspielen** spielt deine Würfel in der besten Reihenfolge aus und streicht die Treffer für dich ab.

help_recovery_title = Einsicht und Rückblenden
help_recovery =
    {"**"}Einsicht:** Streiche ein Kästchen ab, um so viel Kung-Fu oder Chi zurückzubekommen, wie deine Einsichtsstufe beträgt. Sie hebt auch die Technik der Gegenseite auf. Am meisten bringt sie bei einer leeren Leiste, also warte so lange.
    Jede **Rückblende** wirkt einmal und heilt alles.
    - **Aussehen:** vor dem ersten Wurf eines Kampfes.
    - **Antrieb:** fast jederzeit, sogar im Fallen.
    - **Verbündeter** und **Rivale:** vor einem Kampf, wenn dieser Kämpfer auf deinem Stockwerk ist.

help_groups_title = Gruppen nach Regelbuch
help_groups =
    {"**"}Gruppen-Aufstieg** öffnet eine Lobby für bis zu acht Kämpfer. Unter **Anpassen** kann ein Mensch den Turm spielen.
    - **Nach Regelbuch** geht es reihum. Dein Zug dauert, bis du wartest, fliehst, fällst oder einen Kampf beendest, in dem dich Einsicht geheilt hat.
    - Rivalen auf einem Stockwerk müssen sich duellieren. Ein Verbündeter kann im Vorbeigehen einem gebrochenen Kämpfer aufhelfen.
    - Die Toten kehren als Wächter wieder, und ihre Spieler dürfen sie führen.
    - Der Kriegsherr behält seine Wunden. Fällt er, darf um den Thron kämpfen, wer das Stockwerk darunter geschafft hat.
    - Ein Champion, der herrscht, ist hier bis zu seinem Sturz der Kriegsherr.

help_house_rules_title = Hausregeln
help_house_rules =
    Du findest sie in einer Lobby unter **Anpassen**. Dort kannst du auch allein starten.
    - **Gemeinsam:** Alle in der Gruppe kämpfen zugleich.
    - **Ein Stockwerk:** Jeder Kampf beendet den Zug, sodass die Gruppe Seite an Seite aufsteigt.
    - **Zweiter Atem:** Nach jedem Stockwerk bekommst du Kästchen in Höhe deiner Chi-Stufe zurück.
    - **Alte Freunde:** Die Rückblenden Verbündeter und Rivale gehen immer, wenn Antrieb geht.
    - **Schwindende Einsicht:** Einsicht heilt nach ihrem aktuellen Wert, nicht nach ihrer Stufe. Viel schwerer.

help_commands_title = Befehle
help_commands =
    `/play` führt per Knopf zu allem. Die anderen Befehle sind Abkürzungen und starten Spiele nach Regelbuch.
    `/fighter` und `/shinobi` erstellen, ändern, exportieren und importieren Bögen.
    `/tower enter` steigt allein auf, `/tower open` mit anderen. `/tower map`, `odds` und `hall` zeigen den Turm, deine Chancen und die Champions.
    `/mission start` eröffnet eine Shinobido-Mission, `/battle start` ein einzelnes Gefecht. Der Rest von `/mission` und `/battle` ist für die SL.
    Im Thread eines Spiels:
    - `/game status` holt die Karte nach unten.
    - `/game chronicle` liefert die Geschichte, `/game record` jeden Zug und Würfel.
    - `/move` erzählt deinen nächsten Zug, `/game recap` zeigt, was du verpasst hast.
    - `/game say`, `undo`, `orders` und `autopilot` wirken wie die Knöpfe.
    - `/game gm` öffnet das SL-Pult, `/game end` beendet das Spiel vorzeitig.
    `/turns` zeigt, wo du dran bist, `/game list` all deine Spiele, auch beendete. `/pack` fügt eigene Wächter, Gegner und Missionen hinzu. `/settings` sind die Einstellungen, `/privacy` der Datenschutz.

help_words_title = Deine Worte
help_words =
    Schreib, wenn du magst. Kein Zug verlangt es.
    - Ein Würfel oder Angriff öffnet ein Formular. **Schreiben** nimmt Text für jeden anderen Zug, oder ohne Zug.
    - **Schreiben** heißt anders, solange ein Moment dir gehört, etwa **Todesstoß**.
    - Ein **Porträt**, unter Meine Figuren, gibt deinen Worten ein Gesicht.
    - **Wie sie aussieht**, im Editor einer Technik, wird bei ihrem ersten Einsatz erzählt.
    - Unter **Mehr** zeigt **Rückblick** alles seit deinem letzten Zug. **Die Geschichte** korrigiert oder entfernt deine Texte und macht meine Zeilen trocken oder ernst, oder lässt sie weg.
help_words_in_discord =
    Du kannst auch eine normale Nachricht in den Thread schreiben, sie gedrückt halten und **Apps** wählen, dann **Use as my move** oder **Add to the story**. Wiederhole das nach einer Bearbeitung.
    Ein Solospiel geht auch per Direktnachricht an mich.
    Siehst du die Texte der anderen nicht, schalte in Discords Einstellungen unter **Chat** die Option **Einbettungen anzeigen** ein.

help_slow_play_title = Langsam spielen
help_slow_play =
    Ein Spiel kann tagelang warten. **Meine Züge** zeigt alle, die auf dich warten.
    - **Erinnerungen** kommen nach einem Tag und nach dreien. Dann ruht das Spiel, bis jemand zieht. **Meine Einstellungen** schaltet sie stumm oder setzt Ruhezeiten. **Pause** hält die Uhren eines Spiels an.
    - Der **Autopilot**, unter **Mehr** und dann **Anweisungen**, spielt deinen Platz. Jeder Zug oder **Rückgängig** holt ihn zurück.
    - **Rückgängig** nimmt deinen letzten Zug zurück. Wurde gewürfelt oder seither gezogen, müssen die anderen zustimmen, oder eine SL ohne Figur.
    - Am **SL-Pult**, unter **Mehr**, kann der Gastgeber anstupsen, für andere ziehen, Plätze neu vergeben oder einen Wert korrigieren.

help_nobody_waits_title = Das Spiel in Gang halten
help_nobody_waits =
    Bei einem Besuch am Tag dauert ein Spiel so lange wie seine Wartezeiten. So fallen die meisten weg.
    - In einer **Gruppen-Saga**, einem **Truppgefecht** und einer Mission spielen alle zugleich. **Mein Zug** öffnet deine eigenen Knöpfe.
    - Dort beantworte ich auch Routinefragen, etwa welches Kästchen abgestrichen wird. **Anweisungen**, unter **Mehr**, ändert das in jedem Spiel.
    - **Planen** legt deinen nächsten Zug fest, während du wartest. Er wird gespielt, wenn du dran bist und die Lage noch passt.
    - Mit **Stockwerke vorbereiten** schreibt, wer den Turm spielt, Szenen vorab oder überlässt sie mir.
    - **Ich bin dann weg**, in Meine Einstellungen, sagt all deinen Spielen, wann du zurück bist. Bis dahin kann ich für dich spielen.

help_shinobido_title = Shinobido
help_shinobido =
    Ninja auf Mission, in Gefechten, in denen verbrauchte Kraft für andere auf dem Tisch liegen bleibt.
    1. **Mission** im Hauptmenü eröffnet eine Geschichte für einen Trupp, **Gefecht** einen einzelnen Kampf. **Mitspielen** gibt dir einen Shinobi, und **Meine Figuren** ändert ihn.
    2. Jeder Wurf ist ein Attribut plus ein grüner Würfel minus ein roter. Über 0 gelingt er, und je 3 volle Punkte sind eine dramatische Stufe.
    3. In deinem Zug: angreifen, aufladen, ein Kunststück wagen, passen oder dich zurückziehen. Erst beschreibst du, dann fallen die Würfel.
    4. Techniken kosten **Fokus**, der auf einem **Ki-Stapel** landet. Wer auflädt, nimmt ihn sich, und das kann dein Feind sein.
    Die Seite, die zuletzt steht, gewinnt. Tödliche Wunden bleiben bis zu einer **Rast**.

help_battles_title = Gefechte und Ki
help_battles =
    {"**"}Ein Angriff** geht gegen die **Abwehr** des Ziels, die mit jedem Angriff um 1 sinkt und in dessen Zug zurückkehrt. Bei einem Treffer würfelt es auf Zähigkeit, um ihn **wegzustecken**. Misslingt das, nimmt es eine Wunde, und eine weitere je 3 Punkte des Angriffs oder des Misserfolgs.
    - Ein **Schlag** addiert seine Kosten zum Wurf und ist schwerer wegzustecken.
    - Ein **Schutz** addiert seine Kosten zur Abwehr, gegen einen Angriff.
    - Ein **Hinterhalt** geht nur im ersten Zug und kann dem Ziel alle Abwehr nehmen.
    - Ohne Leben gehst du zu Boden, außer dein einziger **Heldenschub** gelingt.
    - **Bravo** unter einem Beitrag gibt dessen Verfasser +1 auf den nächsten Angriff.
    {"**"}Ki:** Der Fokus, den eine Technik kostet, landet auf einem Stapel, von dem alle aufladen dürfen. Wer später kommt, eröffnet einen neuen und darf nie von den älteren nehmen.
    In Missionen und Truppgefechten gilt auch **Taktik**, die eine eigene Seite hat.

help_tactics_title = Taktik
help_tactics =
    Taktik ist eine Hausregel. Sie gilt in Missionen und im Truppgefecht.
    - Jeder Zug hat zusätzlich eine **schnelle Aktion**: 1 oder 2 Fokus ziehen, einen Verbündeten **decken** oder **heilen**.
    - Ein Stapel mit 6 Ki ist **randvoll**. Wer als Nächstes angreift, reißt alles an sich, mit +2 zum Treffen und 2 Wunden mehr. Fülle ihn also nicht für den Gegner.
    - Ein **Kunststück** kann die Deckung eines Gegners öffnen oder ihn behindern, einen Verbündeten unterstützen oder vom Boden **aufrichten**.
    - Ein Treffer mit einer **Fessel** behindert, einer mit einem **Entzug** stiehlt Fokus, und ein **Rundschlag** greift eine ganze Seite an.
    - **Schergen** handeln als Gruppe und fallen bei einer Wunde. Ein **Boss** hat mehr Leben und mehr Züge.
    - Frühe Treffer schlagen wenige Wunden. Ab Runde 5 ermüden alle, und Angriffe treffen öfter.

help_campaigns_title = Kampagnen
help_campaigns =
    Eine Kampagne ist ein Trupp, Mission für Mission, in einem Buch. **Nächste Mission** beginnt die nächste mit allen.
    - Zu Beginn wählst du jeweils eine **Steigerung** und darfst eine **Bindung** zu einem Truppmitglied schreiben. Sie gibt einmal pro Mission +3 auf einen Wurf.
    - Zwischen Missionen heilt die Zeit 2 tödliche Wunden. Wer zu Boden geht, behält vielleicht eine **Narbe**, die etwas kostet und etwas gibt.
    - Ein sterbender Shinobi kommt durch, außer sein Spieler will es anders.
    - Das **Tagebuch**, unter **Mehr** und **Der Tisch**, enthält Personen, Orte, offene Fäden und deine privaten Notizen.
    - Mit **Mission verlassen** setzt du aus oder gehst in den Ruhestand. Neue drücken **Mitspielen**.
help_missions_title = Missionen
help_missions =
    Eine Mission ist eine Geschichte für einen Trupp von bis zu sechs: Szenen, Proben und Gefechte, und Wunden bleiben dabei.
    1. Der Bot leitet eine seiner fertigen Missionen. Willst du leiten, wähle in der Lobby **Eigene Mission schreiben** oder unter Anpassen **SL sein**.
    2. Wähle bei einer **Probe** ein Vorgehen, beschreibe es und würfle. **Auf meine Art** ist alles, was dir sonst einfällt, und schwerer. Der Trupp besteht, wenn mindestens die Hälfte Erfolg hat.
    3. Nur die SL kann eine Rast erlauben. Tödliche Wunden nimmst du am Ende mit nach Hause.
    Das **SL-Pult** unter **Mehr** beschreibt Szenen, verlangt Proben, beginnt Gefechte, verwundet, heilt und beendet die Mission. Unter **Der Tisch** findest du die Bögen des Trupps, **Als SL übernehmen** und **Mission verlassen**.
