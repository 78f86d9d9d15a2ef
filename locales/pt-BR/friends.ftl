friends_begins = Vocês sobem lado a lado, um andar por rodada. Antes de cada um, você pode emprestar um dado a um amigo, o que rende **honra** para o duelo no topo. Quem cai segue jogando como fantasma.
friends_ask_gift = { $ghost ->
    [true] você está fora da luta, mas tem um dado para dar ou tirar.
   *[false] vai emprestar um dado antes de lutar?
}
friends_price = Emprestar custa um dado da sua próxima rolagem, e um Aliado recebe dois. Rende 1 de honra, que vale um dado no duelo pelo trono. Ou gaste 1 de honra para roubar um dado.
friends_do_give = { $lends ->
    [true] Emprestar { $dice ->
        [0] { $dice } dados
        [one] um dado
       *[other] { $dice } dados
    } a
   *[false] Roubar { $dice ->
        [0] { $dice } dados
        [one] um dado
       *[other] { $dice } dados
    } de
} { $name }
friends_do_keep = Ficar com meus dados
friends_do_gifts = Emprestar ou roubar dado
friends_other_gifts = Outros empréstimos e roubos
friends_field_gift = { $lends ->
    [true] Como você ajuda?
   *[false] Como você atrapalha?
}
friends_honour = honra { $honour }
friends_lent = { $more ->
    [true] +
   *[false] −
}{ $dice } { $dice ->
    [0] dados
    [one] dado
   *[other] dados
}
friends_ghost_title = **{ $name }** { $dead ->
    [true] assombra as escadas
   *[false] jaz sem forças, e escuta
}
friends_gave = { $ghost ->
    [true] Lá de baixo,{" "}
   *[false] {""}
}**{ $name }** { $lends ->
    [true] empresta { $dice ->
        [0] { $dice } dados
        [one] um dado
       *[other] { $dice } dados
    } a **{ $other }**.
   *[false] rouba { $dice ->
        [0] { $dice } dados
        [one] um dado
       *[other] { $dice } dados
    } de **{ $other }**.
}
friends_gifts_used = { $name } rola { $dice } a { $more ->
    [true] mais
   *[false] menos
}, por dados emprestados ou roubados.
lesson_ghost = Quem cai segue jogando. A cada rodada, você pode mudar de graça a próxima rolagem de um amigo. Ninguém espera por você.

friends_shape = **{ $name }** tem uma forma para cada um de vocês, e cai se alguém vencer a sua.
friends_shape_falls = **{ $name } destrói uma forma de { $foe }.**
friends_warlord_falls = { $name } cai
friends_faced_him = Enfrentar { $names } em uma só noite foi demais.

gambit_strike = Golpe
gambit_feint = Finta
gambit_guard = Guarda
friends_ask_gambit = escolha seu lance, em segredo.
friends_do_gambit = { $gambit }: vence { $beaten }
friends_do_instinct = Confiar no instinto
friends_do_give_up = Ceder ou desistir
friends_do_yield = Ceder a { $name }
friends_field_gambit = Como você encara o duelo? Todos vão ler.
friends_field_yield = Por que você abre caminho?
friends_duel_title = **{ $throne ->
    [true] Pelo trono
   *[false] Rivais, por 3 de honra
} · troca { $exchange } de { $of }**
friends_duelling = { $throne ->
    [true] Pelo trono: { $names }
   *[false] Rivais: { $names } ({ $exchange } de { $of })
}
friends_hits = { $hits } { $hits ->
    [0] acertos
    [one] acerto
   *[other] acertos
}
friends_has_chosen = já escolheu
friends_next_blow = *{ $technique }* rola { $dice } { $dice ->
    [0] dados
    [one] dado
   *[other] dados
}, { $chi ->
    [6] sem chance de errar
   *[other] acertando com { $chi } ou menos
}. Se o seu lance vencer, soma { $insight } { $insight ->
    [0] acertos
    [one] acerto
   *[other] acertos
}.
lesson_gambit = Vence quem tiver mais acertos após três trocas. Adivinhe os lances dos outros: o que sair na frente soma acertos, e um empate não soma nada.
friends_exchange = **{ $exchange ->
    [1] A primeira troca
    [2] A segunda troca
   *[other] A última troca
}**
friends_blow = { $name } { $gambit ->
    [strike] golpeia
    [feint] finta
   *[guard] fecha a guarda
} com *{ $technique }*{ $read ->
    [0] .
    [one] {" "}e acha uma brecha que vale um acerto.
   *[other] {" "}e acha uma brecha que vale { $read } acertos.
}
friends_score = { $last ->
    [true] Total de acertos
   *[false] Acertos até agora
}: { $score }.
friends_rivalry_settled = **{ $name } acertou as contas com { $other }** e ganha { $honour } de honra.
friends_yielded = **{ $name } cede a { $other }.**

button_week = Torre da semana
week_about = a mesma Saga para todos aqui, até segunda. Vale a primeira tentativa.
week_title = { $name } encara a Torre da semana
week_begins = { $counts ->
    [true] Esta é sua primeira tentativa na Torre da semana, e vale para o placar do hall da fama.
   *[false] Você já tentou a Torre da semana, então esta é só treino.
}
week_best = **Os melhores da Torre da semana passada**
week_is_new = Uma nova Torre se ergueu: está em `/play`.
hall_list_week = Placar da semana
button_harder_ascent = Subida solo: mais difícil
harder_ascent_about = Para campeões: uma Saga em que todo guardião tem uma segunda peculiaridade.
hall_harder = Foi uma subida mais difícil.
saga_twist = Todo guardião daqui também tem esta peculiaridade. { $quirk }
saga_last_words = As últimas palavras de { $name } foram: “{ $words }”

notice_floor = { $floor ->
    [0] No portão
   *[other] Andar { $floor } de { $top }
}
notice_throne = O Tirano caiu, e o trono está vazio
notice_standing = { $standing } de { $of } em pé
news_death = **{ $name }** morreu na Torre, pelas mãos de { $foe }.
news_reign = **{ $name }** tomou o trono e agora é o Tirano daqui.
news_abdication = **{ $name }** conquistou a Torre e deixou o trono vazio.
hall_deposed = { $player }: o reinado de { $name } acabou.
home_warlord = **{ $name }** reina como Tirano.
home_deposed = Seu lutador { $name } perdeu o trono.

friends_gift_not_now = Na Saga em grupo, você empresta ou rouba uma vez por rodada, antes da primeira rolagem.
friends_gift_too_late = Isso só vale para outro lutador que ainda esteja em pé.
friends_no_honour = Roubar um dado custa 1 de honra, e você não tem nenhuma.
friends_no_clash_due = Nenhum duelo tem todos os duelistas prontos.
friends_yield_to_an_ally = Você só pode ceder a um Aliado que esteja no duelo pelo trono.
friends_keep_together = Na Saga em grupo, ninguém espera nem foge.
