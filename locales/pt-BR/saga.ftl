style_book = Clássico
style_saga = Saga
style_short_saga = Saga curta
style_book_about = O jogo como foi escrito: nove andares e pouca cura.
style_saga_about = Nove andares de guardiões peculiares, escadas a escolher e enganos a desvendar.
style_short_saga_about = Uma Saga de três andares e o Tirano, para o primeiro jogo ou a hora do almoço.
saga_begins = { $short ->
    [true] Esta é uma Saga curta: três andares e o Tirano, sem descanso entre andares e sem lembranças.
   *[false] Esta é uma Saga: oito andares e o Tirano. Você toma fôlego após cada andar.
} Cada técnica descansa após o uso, e a Intuição recupera 2 caixas.
saga_restyled = **A subida recomeça no portão.** { $rules }
saga_restyled_book = **A subida recomeça no portão,** no estilo clássico.

saga_quirk = **{ $name }:** { $rule }
quirk_armoured = Armadura
quirk_armoured_rule = Você rola como se tivesse 1 a menos de Chi.
quirk_elusive = Esquiva
quirk_elusive_rule = Você rola como se tivesse 1 a menos de Kung-Fu.
quirk_stifling = Sufoco
quirk_stifling_rule = Suas técnicas não somam Chi.
quirk_rooted = Raízes
quirk_rooted_rule = Nenhuma sequência de dados causa ruptura neste inimigo.
quirk_unsteady = Desequilíbrio
quirk_unsteady_rule = Dois números seguidos, como 3 e 4, são uma ruptura e vencem na hora.
quirk_wary = Cautela
quirk_wary_rule = Seu primeiro dado de cada troca é aparado, então comece com um erro.
quirk_hungry = Fome
quirk_hungry_rule = Cada erro que você joga devolve uma caixa ao inimigo.
quirk_clumsy = Tropeço
quirk_clumsy_rule = Cada erro que você joga estraga um acerto do inimigo.
quirk_mirroring = Espelho
quirk_mirroring_rule = O inimigo aprende toda técnica que você usar.
quirk_forgetful = Esquecimento
quirk_forgetful_rule = Suas técnicas não precisam descansar.
quirk_clouding = Névoa
quirk_clouding_rule = Você só pode gastar Intuição antes de uma rolagem.
quirk_draining = Sangria
quirk_draining_rule = Você não pode marcar os acertos do inimigo no Kung-Fu.
quirk_stilling = Quietude
quirk_stilling_rule = Cada técnica sua só funciona uma vez.
quirk_drilled = Disciplina
quirk_drilled_rule = Cada face só acerta uma vez por troca, e as repetidas são aparadas.
quirk_exacting = Rigor
quirk_exacting_rule = O inimigo rola um dado a mais para cada erro que você rolar, até três.

saga_resting = *{ $technique }* está descansando.
saga_no_breakthrough_yet = Ruptura só a partir da segunda troca.
saga_uncanny = misteriosa
saga_uncanny_stair = **Misteriosa:** esconde algo que você pode virar a seu favor com uma caixa de Intuição.
saga_uncanny_fight = **Mistério:** algo aqui não é o que parece. Desvende agora, ou isso pega você ao rolar.
saga_stair = { $left ->
    [true] Escada esquerda
   *[false] Escada direita
}
saga_above = Só há uma escada. { $quirk }
saga_undead_above = { $name } espera lá em cima.
saga_ask_stair = duas escadas levam ao andar { $floor }.
saga_odds_leave_out = O efeito de **{ $quirk }** fica de fora, pois depende do que o lutador fizer.
saga_do_see_through = Desvendar: 1 de Intuição
saga_do_parried = aparado se jogar agora
saga_form_parried = Um { $face }: é aparado
saga_do_trips = estraga um acerto
saga_do_feeds = cura o inimigo

saga_breath = { $name } descansa: { $boxes }.
saga_parried = O golpe de { $name } é aparado
saga_fed = { $foe } se alimenta de um erro
saga_tripped = { $foe } tropeça e perde um acerto
saga_mirrored = { $foe } espelha a técnica.
saga_saw_quirk = **{ $name } gasta Intuição e vê a fraqueza que { $foe } escondia.** { $quirk }
saga_saw_illusion = **{ $name } gasta Intuição, e a ilusão se rasga.** { $foe } tem 1 de Kung-Fu e 1 de Chi a menos do que parecia.
saga_saw_false_stair = **{ $name } gasta Intuição e acha a escada verdadeira atrás da falsa.** É um caminho tranquilo, que restaura todo o Kung-Fu e o Chi.
saga_sprung_quirk = **{ $foe } estava escondendo o jogo.** { $quirk }
saga_sprung_illusion = **A ilusão cai.** { $foe } tem 1 de Kung-Fu e 1 de Chi a mais do que parecia.
saga_sprung_false_stair = **A escada era falsa,** e desaba. { $name } perde 1 de Kung-Fu e 1 de Chi, mas nunca o último.

saga_prepare_panel = Um andar seu é o único caminho para quem ainda não viu as escadas dele. Só tem peculiaridade se você der uma.
saga_prepare_quirk_list = Dar peculiaridade a um andar
saga_prepare_quirk = **{ $floor }:** escolha uma peculiaridade. Cada regra fala com o lutador, que a lê ao pé da escada.
saga_quirk_list = Peculiaridades
saga_no_quirk = Sem peculiaridade

tower_style_settled = O estilo só pode mudar antes da primeira rolagem de uma subida solo, e para um diferente.
tower_no_stairs_due = Só vê escadas um lutador em pé, em uma Saga, que esteja entre lutas e ainda não as tenha visto.
tower_which_stair = { $stairs ->
    [one] Daqui só há um caminho para cima.
   *[other] Duas escadas sobem daqui. Escolha uma.
}
tower_one_or_two_stairs = Um andar tem uma ou duas escadas.
tower_unknown_guard = A Torre não tem guardião chamado “{ $name }”.
tower_stilled = Este inimigo já viu essa técnica, e ela não funciona de novo.
tower_resting = Essa técnica foi usada na última troca e está descansando.
tower_drained = Os acertos deste inimigo não podem ser marcados no Kung-Fu.
tower_clouded = Contra este inimigo, só dá para gastar Intuição antes de uma rolagem.
tower_nothing_hidden = Não há nada oculto aqui.
tower_no_time_for_flashbacks = A Saga curta não tem lembranças.

saga_quirk_too_late = as escadas já foram mostradas, então para { $names } vale a peculiaridade que elas mostraram
