button_packs = { $waiting ->
    [0] Pacotes
   *[other] Pacotes: { $waiting } a aprovar
}
packs_about =
    {"### "}Pacotes
    Um pacote adiciona seus próprios guardiões, inimigos, arquétipos e missões a todo novo jogo daqui. **Criar um guardião** não exige arquivo.
packs_none = Ainda não há nenhum.
packs_how = { $keeper ->
    [true] -# Adicione um arquivo com `/pack import`. **Pacote de exemplo** serve de ponto de partida.
   *[false] -# Um administrador, ou alguém com o cargo de Mestre, adiciona pacotes e aprova guardiões.
}
packs_list = Abrir um
button_example_pack = Pacote de exemplo
button_import_pack = Importar pacote
button_export_pack = Baixar o arquivo
button_approve = Aprovar
button_save_as_a_pack = Salvar como pacote
pack_credit = Por { $author }
pack_waiting = Aguarda aprovação
pack_kind = { $kind }: { $names }
pack_guards = Guardiões
pack_warlords = Tiranos
pack_fighter_archetypes = Arquétipos de lutador
pack_foes = Inimigos
pack_shinobi_archetypes = Arquétipos de shinobi
pack_missions = Missões
pack_campaigns = Campanhas
pack_example_attached = Aqui está um pacote pequeno, com um guardião, um inimigo e uma missão. Mude-o em qualquer editor de texto e importe.
pack_imported = { $update ->
    [true] O pacote foi atualizado para os novos jogos. Os já abertos mantêm a versão anterior.
   *[false] Todo novo jogo daqui terá este pacote.
}
pack_exported = Aqui está **{ $title }**. Qualquer servidor pode importar.
pack_remove_ask = Remover **{ $title }**? Os novos jogos não o terão. Os já abertos continuam com ele.
pack_removed = Removi **{ $title }**. Aqui está o arquivo, caso você queira de volta.
pack_keepers_only = Só um administrador, ou alguém com o cargo de Mestre, pode fazer isso com os pacotes deste servidor. Você pode testar pacotes por mensagem direta comigo.
pack_gone = Esse pacote ou guardião foi alterado ou removido. Abra **Pacotes** de novo.
pack_item_gone = Isso fazia parte de um pacote que não está mais aqui.
pack_none_titled = Nenhum pacote daqui se chama “{ $title }”. `/pack list` mostra todos.
pack_library_full = Não há espaço. Um servidor pode ter { $imported } pacotes e { $written } guardiões de membros, com { $mib } MiB no total. Remova um antes.
list_previous_page = Página anterior
list_next_page = Próxima página
list_page = Página { $number }
hall_own_guards = Enfrentou os guardiões deste servidor.
mission_routed_title = Sem saída
mission_routed_text = O esquadrão não tem como seguir, e a missão está perdida.

button_write_a_guard = Criar um guardião
button_guards_scene = Mudar a cena
button_guards_blows = Escrever os golpes
guard_floor_list = O andar dele
guard_hint_name = Guardador de Abelhas
guard_field_room = A sala
guard_hint_room = O que um lutador vê ao subir a escada?
guard_field_warning = Suas primeiras palavras
guard_hint_warning = Vá entrando. Elas farejam medo, e geleia também.
guard_field_hint = Uma pista ao pé da escada
guard_hint_hint = O corrimão está grudento, e zumbe.
guard_field_defeat = Como ele cai
guard_hint_defeat = O guardador se senta, e as abelhas levam o chapéu.
guard_field_hits = Golpes que acertam
guard_hint_hits = Um por linha. { $target } representa o nome do lutador.
guard_field_misses = Golpes que erram
guard_hint_misses = Um por linha. { $target } representa o nome do lutador.
guard_waits = { $keeper ->
    [true] Ele entra na Torre quando você tocar em **Aprovar**.
   *[false] Está salvo. Ele entra na Torre quando um administrador o aprovar em **Pacotes**, então avise um.
}
guard_is_listed = Ele espera nas escadas de toda nova subida daqui.
guard_too_many_waiting = Você tem { $most } guardiões aguardando aprovação. Remova um ou peça a um administrador que os veja.
guard_erased_name = Guardião Sem Nome
guard_erased_room = Ninguém lembra para que servia esta sala.

pack_saved = Aqui está sua missão como pacote, com suas cenas, testes e inimigos, e sem os textos dos jogadores. Ela vai direto de uma cena à outra, então crie algumas ramificações antes de importar.
pack_saved_by_its_gm = Só o Mestre que conduziu esta missão pode salvá-la como pacote.
pack_saved_comment = Cada cena leva à seguinte, seja qual for o resultado. Mude um "next" para ramificar a história.
pack_saved_title = Minha missão
pack_saved_approach = O jeito direto
pack_saved_other_approach = Um jeito mais esperto

pack_is_sound = { $title } não tem erros.
pack_faults = { $count ->
    [one] Há um erro.
   *[other] Há { $count } erros{ $capped ->
        [true] {" "}ou mais
       *[false] {""}
    }.
}
pack_refused = Nada foi importado. { $count ->
    [one] O arquivo tem um erro.
   *[other] O arquivo tem { $count } erros{ $capped ->
        [true] {" "}ou mais
       *[false] {""}
    }.
}
pack_rehearsed = Joguei **{ $title }** { $runs ->
    [0] { $runs } vezes
    [one] uma vez
   *[other] { $runs } vezes
} com um shinobi, e o mesmo tanto com quatro:
pack_ending = { $title } · { $outcome } · { $alone }% com um, { $together }% com quatro
pack_field_file = O arquivo TOML do pacote
guard_credit = Um guardião de { $author }
pack_fault = Linha { $line }: { $cause }
pack_did_you_mean = { $cause } Você quis dizer “{ $near }”?
pack_one_of = { $cause } Aqui você pode usar: { $known }.
pack_is_empty = O pacote está vazio. Adicione um guardião em `[[guards]]`, um inimigo em `[[foes]]` ou uma missão em `[[missions]]`.
pack_too_many_values = O arquivo tem muito mais chaves e valores do que um pacote precisa.
pack_not_toml = Não dá para ler isto como TOML. Veja se faltam aspas, vírgula, colchete ou sinal de igual, aqui ou logo acima.
pack_key_twice = Esta chave ou cabeçalho aparece duas vezes. Cada novo guardião, inimigo, missão ou abordagem precisa do seu próprio cabeçalho, em colchetes duplos.
pack_backslash = Em um texto, a barra invertida deve ser escrita duas vezes.
pack_unseen_character = Esta linha tem um caractere invisível, como a quebra de linha de um editor de texto. Digite-a de novo.
pack_curly_quotes = Um texto deve começar e terminar com aspas retas ("), e esta linha tem aspas curvas no lugar.
pack_unclosed_text = Faltam as aspas que fecham um texto aqui. Um texto de várias linhas leva três aspas (""") em cada ponta.
pack_unquoted_text = Um texto ou uma palavra deve ficar entre aspas, como em name = "Bandido".
pack_inner_quotes = Aspas retas (") encerram um texto. Dentro dele, use aspas curvas ou simples.
pack_unknown_key = Não existe a chave “{ $key }” aqui.
pack_missing_key = Falta a chave “{ $key }”.
pack_unknown_word = “{ $key }” não pode ser “{ $word }”.
pack_wrong_kind = “{ $key }” deve ser { $kind ->
    [string] um texto entre aspas
    [integer] um número inteiro
    [boolean] true ou false
    [array] uma lista entre colchetes
   *[object] uma tabela, com suas próprias chaves
}.
pack_out_of_range = “{ $key }” deve ser um número inteiro de { $least } a { $most }.
pack_blank = “{ $key }” está em branco.
pack_too_long = “{ $key }” tem { $length } caracteres, e { $label ->
    [true] só { $most } cabem no celular
   *[false] pode ter { $most }
}.
pack_list_length = “{ $key }” tem { $count } { $count ->
    [0] itens
    [one] item
   *[other] itens
}, e deve ter de { $least } a { $most }.
pack_too_many_keys = Há { $count } entradas aqui, e o máximo é { $most }.
pack_exactly_one = Uma cena deve ter exatamente uma destas chaves: { $keys }.
pack_name_twice = “{ $name }” aparece duas vezes. Dê a cada um seu próprio nome.
pack_bad_item = Em “{ $name }”: { $cause }
pack_open_brace = Um sinal de chave abre aqui e não fecha. Esses sinais servem só para nomes.
pack_undefined_name = { $name } não foi definido{ $none ->
    [true] , e este texto não pode ter nomes entre chaves.
   *[false] .
}
pack_no_scenes = A missão não tem cenas.
pack_too_many_scenes = Um pacote pode ter { $most } cenas no total, e este passa disso aqui.
pack_no_such_scene = Não existe a cena “{ $id }”.
pack_never_reached = Nenhuma cena leva a “{ $id }”, que nunca é alcançada. Ponha-a em um “next” ou apague-a.
pack_endless_loop = “{ $id }” está em um ciclo que pode nunca chegar a um final. Um teste ou uma batalha do ciclo deve levar para fora dele.
pack_reserved_id = Uma cena não pode se chamar “{ $id }”, pois as campanhas usam esse nome. Dê outro id.
pack_routed_is_no_ending = “routed” deve indicar um final, e “{ $id }” não é um.
pack_scene_is_the_missions = A missão já tem uma cena “{ $id }”. Dê outro id a esta.
pack_no_such_foe = Não existe o inimigo “{ $name }”, nem neste pacote nem entre os prontos.
pack_no_such_mission = Não existe a missão “{ $name }”, nem neste pacote nem entre as prontas.
pack_no_such_mark = Nenhuma cena ou resultado até aqui deixa a marca “{ $mark }”.
pack_unplayable = Não foi possível jogar “{ $title }” até o fim: { $cause }
