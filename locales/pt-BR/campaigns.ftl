button_campaign = Campanha
campaign_about = um só esquadrão, missão após missão, transformado pelo que faz.
campaign_thread = Uma campanha de Shinobido
campaign_untitled = Uma campanha
campaign_mission = Missão { $number }
campaign_the_squad = O esquadrão
campaign_lobby_squad = **{ $name }** · { $count } de { $most }
campaign_lobby_gm = { $bot ->
    [true] Eu sou o Mestre.
   *[false] Quem mestra é { $gm }.
} Cada missão começa com o esquadrão todo, e outros podem entrar depois.
campaign_list = Qual história: a minha ou a sua?
campaign_story_about = { $missions } { $missions ->
    [0] missões prontas
    [one] missão pronta
   *[other] missões prontas
}. O que você faz decide o final.
button_run_my_own = Mestrar a minha
campaign_own_about = Dê nome à campanha e ao esquadrão.
field_squad_name = Nome do esquadrão
button_next_mission = Próxima missão
button_make_a_campaign = Transformar em campanha
campaign_after_a_mission = { $goes_on ->
    [true] No início da próxima missão, o tempo cura 2 ferimentos graves e cada shinobi ganha um avanço.
   *[false] A campanha acabou. **Crônica** reúne tudo em um só livro.
}
campaign_leave_ask = Se ficar de fora desta missão, seu shinobi volta na próxima. Se o aposentar, você pode **Entrar** com outro.
button_sit_out = Ficar de fora desta
button_retire_from_the_campaign = Aposentar meu shinobi
button_end_campaign = Encerrar a campanha
campaign_end_ask = Encerrar esta campanha para todos{ $live ->
    [true] , junto com a missão em andamento
   *[false] {""}
}? O livro e o diário ficam.
campaign_ended = **Aqui termina { $title }.**

previously = **Anteriormente**
previously_untitled = A última missão
previously_mission = *{ $title }*: { $outcome }.
previously_scene = A última cena foi “{ $scene }”.
previously_turncoats = Quem mudou de lado: { $names }.
previously_loose_ends = Ainda em aberto: { $ends }
previously_dying = Foi preciso carregar { $names } para casa.
journal_has_a_secret = tem um segredo
campaign_is_written = As missões desta campanha já estão escritas. Deixe o título e as instruções em branco.

campaign_ask_advance = o que { $name } aprendeu desde a última missão?
campaign_ask_scar = a última missão foi dura para { $name }. Que marca ela deixa?
campaign_ask_fate = { $name } voltou para casa à beira da morte. Só você pode dizer qual é o seu destino.
advance_list = Outro avanço
advance_name = { $advance ->
    [might] Vigor
    [speed] Velocidade
    [resolve] Determinação
    [mastery] Maestria
    [breadth] Versatilidade
   *[steel] Aço melhor
}
advance_gain = { $advance ->
    [might] para uma caixa de vida e golpes mais fortes
    [speed] para acertar e se esquivar
    [resolve] para ter mais Foco
    [mastery] para ir além no que já faz bem
   *[breadth] para os testes em que você falhava
}
lesson_advance = Seu shinobi muda no início de cada missão, só nesta campanha. A sua ficha fica como está.
advance_steel_effect = +2 com todas as armas
scar_name = { $scar ->
    [limp] Perna manca
    [brand] Rosto marcado
   *[dread] Noites ruins
}
change_recover = Um longo descanso
change_recover_effect = cura todos os ferimentos
change_no_scar = Sem cicatriz
change_pull_through = Sobreviver
change_pull_through_effect = segue lutando, com uma cicatriz
change_retire = Aposentar
change_die = Deixar morrer
change_gone_effect = sua história termina, e você pode entrar com outro shinobi
field_between_missions = Como passou esse tempo?
field_scar = Como ela se mostra?
field_scar_name = Nome da cicatriz
field_pull_through = O que lhe dá forças para viver?
field_retirement = Para onde vai?
field_death = Como morre?
changed_advance = **{ $name }** ganha *{ $advance }*.
changed_scar = **{ $name }** tem uma cicatriz: *{ $scar }*.
changed_recover = **{ $name }** teve um longo descanso.
changed_no_scar = { $name } sai sem sequelas.
changed_pull_through = { $name } sobrevive
changed_retire = { $name } volta para casa
changed_die = A morte de { $name }
career_scar = cicatriz: { $name }

button_write_a_bond = Criar também um laço
bond_panel = Com quem? Uma vez por missão, com essa pessoa ao seu lado, você pode invocar o laço para ter { $by } em uma rolagem. Um laço novo substitui o anterior.
bond_with = Um laço com { $name }
field_bond = O que há entre vocês?
hint_bond = Ela me tirou da mina nas costas e nunca tocou no assunto.
button_call_on_a_bond = Invocar meu laço ({ $by })
bond_form = Invocar um laço
field_call_on_a_bond = Como ele lhe dá firmeza?
bond_told = { $new ->
    [true] **{ $name }** tem um laço com **{ $other }**.
   *[false] **{ $name }** invoca seu laço com **{ $other }**.
}
career_bond = Laço com { $name }: { $words }

button_journal = Diário
journal_topic = { $topic ->
    [people] Pessoas
    [places] Lugares
    [loose_ends] Pontas soltas
   *[notes] Minhas notas
}
journal_empty = { $topic ->
    [people] Ninguém ainda. Eu anoto quem vocês encontram, e o Mestre anota o resto.
    [places] Nenhum ainda. Quem anota é o Mestre.
    [loose_ends] Nenhuma ainda. O Mestre as anota, e cada missão abre com as mais recentes.
   *[notes] Nenhuma ainda. Só você pode lê-las.
}
journal_earlier = Anteriores
journal_later = Seguintes
journal_yours_alone = só para você
journal_read_list = Ler uma anotação
journal_change_list = Mudar o que está escrito
journal_disclose = Deixar todos lerem
journal_strike_out = Riscar isto
journal_strike_out_ask = Apagar isto do diário para sempre?
journal_met = Apareceu em *{ $mission }*{ $turned ->
    [true] {" "}e mudou de lado.
   *[false] .
}
button_add_an_entry = Adicionar
button_add_a_secret = Adicionar segredo
button_add_a_note = Adicionar nota
hint_journal_name = Se o nome já existir, o texto é acrescentado a ele.
field_journal_text = O que deve ser lembrado?

button_whisper = Sussurrar
button_whispers = Sussurros
button_whisper_to = Para { $name }
button_whisper_to_the_gm = Sussurrar ao Mestre
button_read_the_whisper = Ler
field_whisper = O que só essa pessoa vai ler
whisper_call = { $person }: { $name } mandou um sussurro.
whisper_caption = *Em um sussurro para { $name }:*
whisper_panel = { $none ->
    [true] Você não tem sussurros nesta missão. Os outros veem que houve um, mas nunca o que ele diz.
   *[false] **Seus sussurros**
}
whisper_heading = { $from } para { $to }{ $book ->
    [true] {" "}· no livro
   *[false] {""}
}
whisper_book_list = Pôr um no livro

button_change_sides = Mudar de lado: { $side }
ruled_change_sides = **{ $name } muda de lado: agora está com { $side }.**

button_hide_names = { $on ->
    [true] Mostrar nomes dos próximos inimigos
   *[false] Ocultar nomes dos próximos inimigos
}
button_hide_numbers = { $on ->
    [true] Mostrar números dos próximos inimigos
   *[false] Ocultar números dos próximos inimigos
}
veiled_from_now_on = Os inimigos que você adicionar terão { $name ->
    [true] { $numbers ->
        [true] nomes e números
       *[false] nomes
    }
   *[false] números
} ocultos, até você revelá-los em **Ferir, curar, arbitrar**.
button_reveal = Revelar { $name }
veiled_name = Figura mascarada
veiled_numbers = poder desconhecido
veiled_number = ?
veiled_chance = ?%
veiled_odds = Não dá para calcular as chances com os números de um inimigo ocultos.
veiled_opponent = Os números desse inimigo estão ocultos, e um teste contra ele mostraria um. Revele-os antes, ou escolha uma dificuldade.
veil_lifted = { $by_name ->
    [true] **A máscara cai: é { $name }.**
   *[false] **Agora vocês sabem do que { $name } é capaz.**
}

button_outline = Roteiro
button_edit_next_scene = Editar a próxima cena
button_last_word = Encerrar a missão
outline_title = **Roteiro: { $title }.** Só você vê isto.
outline_battle = Uma batalha contra { $name }.
outline_rest = O esquadrão descansa.
outline_ending = Um final: { $outcome }.
outline_next = Leva a: { $scenes }.

button_picture = Mostrar imagem
picture_of_the_scene = O que o esquadrão vê
picture_by_command = Para mostrar uma imagem, anexe-a em `/mission scene`.

campaign_not_here = Não há campanha aqui. `/campaign start` abre uma.
campaign_is_over = Esta campanha acabou.
campaign_is_dead = { $name } morreu nesta campanha. Entre com outro shinobi.
campaign_fate_is_the_players = Só quem joga com um shinobi pode aposentá-lo ou deixá-lo morrer.
campaign_no_bond_to_call_on = Você pode invocar um laço uma vez por missão, logo antes de rolar e com a outra pessoa ao seu lado.
series_is_under_way = A próxima já começou.
series_is_elsewhere = Use esse botão no tópico do próprio jogo.
journal_not_yours = Só quem escreveu isso, ou o Mestre, pode mudar.
whisper_has_no_hearer = Um sussurro é para alguém do esquadrão controlado por uma pessoa.
shinobi_cannot_change_sides = Só um personagem do Mestre que não seja lacaio pode mudar de lado.
veil_is_lifted = Esse personagem não tem nada oculto.
record_is_veiled = O registro mostraria o que o Mestre esconde. Peça de novo depois da revelação ou do fim do jogo.
picture_too_many = Um jogo pode mostrar no máximo { $most } imagens.
