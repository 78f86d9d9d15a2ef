help_tower_title = A Torre
help_list = Outro assunto
help_tower =
    Suba o pagode, vença o guardião de cada andar e enfrente o Tirano. Eu cuido das regras; você conta a história.
    1. **Subida solo**, no cartão inicial, dá a você um lutador e já começa o jogo.
    2. Na luta, escolha uma técnica. Você rola um dado por ponto de **Kung-Fu**, e cada dado igual ou menor que seu **Chi** acerta.
    3. Jogue os dados um a um e descreva cada golpe, ou use **Jogar a troca** e descreva tudo de uma vez. Pode deixar o texto comigo.
    4. Cada acerto marca uma caixa. Sem Kung-Fu ou sem Chi, você cai.
    5. Três faces seguidas (2, 3, 4) são uma **ruptura**, que vence um guardião na hora.
    6. Quase nada cura além da **Intuição** e das **lembranças**, então guarde-as para o fim.
    O botão em destaque é sempre uma boa escolha. Leve um minuto ou três dias: o jogo espera.

help_saga_title = A Saga
help_saga =
    A Saga é o nosso estilo de subida, e é o que o cartão inicial oferece.
    - Não há ruptura na primeira troca de uma luta.
    - Uma técnica **descansa** na troca seguinte ao uso.
    - Uma caixa de **Intuição** recupera 2, seja qual for o seu nível.
    - Após cada andar você **toma fôlego** e recupera metade do seu Chi em caixas, arredondando para baixo.
    - **Duas escadas** levam a cada andar. Cada uma mostra a **peculiaridade** do seu guardião, que muda uma regra da luta.
    - Uma escada **misteriosa** esconde algo. Gaste Intuição antes da primeira rolagem para tirar proveito, ou o segredo se volta contra você.
    - A **Saga curta** tem três andares e o Tirano, sem fôlego entre andares e sem lembranças.
help_friends_title = Saga em grupo
help_friends =
    Todos lutam ao mesmo tempo, um andar por rodada.
    - Antes de lutar, você pode **emprestar** a um amigo um dado da sua próxima rolagem e ganhar 1 de **honra**. Ou gastar 1 de honra para **roubar** um. Um Aliado ganha dois dados, e um Rival perde dois.
    - Os **caídos** emprestam ou roubam um dado por rodada, de graça.
    - O **Tirano** assume uma forma para cada um. Ele cai se alguém vencer a sua, e os que venceram duelam pelo trono.
    - Um **duelo** tem três trocas, uma por rodada, cada uma com sua próxima técnica. Vence quem acertar mais.
    - Escolha um **lance** em segredo: Golpe vence Finta, Finta vence Guarda e Guarda vence Golpe. O lance vencedor soma sua Intuição em acertos.
    - **Rivais** duelam a caminho dos três últimos guardiões, por 3 de honra.
    - Na última troca pelo trono, cada ponto de honra é um dado. Você pode **ceder** a um Aliado e dar a ele os seus.

help_fighters_title = Lutadores
help_fighters =
    Um lutador distribui nove pontos em três trilhas, com pelo menos 1 em cada.
    - **Kung-Fu** é quantos dados você rola.
    - **Chi** é a face mais alta que acerta.
    - **Intuição** recupera caixas marcadas. Com menos de 3, poucos chegam ao topo.
    Cada uma das três **técnicas** soma 3 pontos por uma troca, quantas vezes você quiser. Mais dados facilitam rupturas; mais Chi faz mais dados acertarem.
    Seu **Visual**, sua **Motivação**, seu **Aliado** e seu **Rival** servem à história, e cada um é uma lembrança.
    {"**"}Meus personagens** muda tudo isso. Um jogo mantém a ficha com que começou.

help_fights_title = Lutas
help_fights =
    Uma luta é uma série de trocas.
    1. Cada lado declara uma técnica, ou nenhuma, e rola.
    2. Três faces seguidas permitem uma **ruptura**. Um guardião simplesmente some. Um lutador despenca um andar e sofre um acerto por dado além do terceiro. Não há ruptura contra o Tirano.
    3. Sem ruptura, começa quem tem mais dados, e os lados se revezam jogando um dado.
    4. O acerto vale na hora, e a vítima marca uma caixa. Isso enfraquece as próximas rolagens, nunca a atual.
    Quem fica sem Kung-Fu ou sem Chi **cai**, e os outros acertos do vencedor ainda valem. Um lutador sem nenhuma caixa morre.
    Lá no alto, os inimigos têm **Gu**: feitiçaria que copia uma técnica já mostrada.
    {"**"}Jogar a troca** joga todos os seus dados na melhor ordem e marca os acertos que você sofre.

help_recovery_title = Intuição e lembranças
help_recovery =
    {"**"}Intuição:** marque uma caixa dela para recuperar Kung-Fu ou Chi igual ao seu nível de Intuição. Ela também anula a técnica do outro lado. Rende mais com a trilha vazia, então deixe uma se esgotar antes de gastar.
    Cada **lembrança** funciona uma vez e cura tudo.
    - **Visual:** antes da primeira rolagem de uma luta.
    - **Motivação:** quase a qualquer momento, até durante a queda.
    - **Aliado** e **Rival:** antes de uma luta, quando esse lutador está no seu andar.

help_groups_title = Grupos no estilo clássico
help_groups =
    {"**"}Subida em grupo** abre uma sala para até oito lutadores. Em **Personalizar**, uma pessoa pode ser a Torre.
    - No estilo **Clássico**, joga um de cada vez. Seu turno dura até você esperar, fugir, cair ou terminar uma luta em que se curou com Intuição.
    - Rivais no mesmo andar precisam duelar. Um aliado de passagem pode levantar um lutador fora de combate.
    - Os mortos se erguem como guardiões, e seus jogadores podem controlá-los.
    - O Tirano mantém os ferimentos. Quando ele cai, quem já venceu o andar de baixo pode duelar pelo trono.
    - O campeão que reina vira o Tirano daqui, até ser deposto.

help_house_rules_title = Regras da casa
help_house_rules =
    Ficam em **Personalizar**, na sala, onde você também pode começar sem mais ninguém.
    - **Juntos:** todos do grupo lutam ao mesmo tempo.
    - **Um andar:** o turno acaba a cada luta, e o grupo sobe lado a lado.
    - **Novo fôlego:** após cada andar, recupere tantas caixas quanto seu nível de Chi.
    - **Velhos amigos:** as lembranças de Aliado e Rival valem sempre que a de Motivação vale.
    - **Intuição minguante:** a Intuição recupera seu valor atual, não seu nível. Bem mais difícil.

help_commands_title = Comandos
help_commands =
    `/play` leva a tudo por botões. Os outros comandos são atalhos, e começam jogos no estilo clássico.
    `/fighter` e `/shinobi` criam, mudam, exportam e importam fichas.
    `/tower enter` é a subida solo, e `/tower open`, em grupo. `/tower map`, `odds` e `hall` mostram a torre, suas chances e os campeões.
    `/mission start` abre uma missão de Shinobido, e `/battle start`, uma batalha avulsa. O resto de `/mission` e `/battle` é para o Mestre.
    No tópico de um jogo:
    - `/game status` traz o cartão para baixo.
    - `/game chronicle` anexa a história, e `/game record`, cada jogada e dado.
    - `/move` narra sua próxima jogada, e `/game recap` põe você em dia.
    - `/game say`, `undo`, `orders` e `autopilot` fazem o mesmo que os botões.
    - `/game gm` abre o Painel do Mestre, e `/game end` encerra o jogo antes da hora.
    `/turns` lista onde esperam por você, e `/game list`, todos os seus jogos, até os encerrados. `/pack` adiciona seus guardiões, inimigos e missões. `/settings` traz os ajustes, e `/privacy`, a privacidade.

help_words_title = Seus textos
help_words =
    Escreva quando quiser; nenhuma jogada exige isso.
    - Um dado ou um ataque abre um formulário. **Escrever** aceita texto para qualquer outra jogada, ou para nenhuma.
    - **Escrever** muda de nome quando há um momento seu para narrar, como **Golpe final**.
    - Um **Retrato**, em Meus personagens, põe um rosto ao lado do seu texto.
    - **Como ela é**, na página de uma técnica no editor, é narrado no primeiro uso.
    - Em **Mais**, **Resumo** é a história desde sua última jogada. **A história** corrige ou retira seus textos, e deixa minhas falas irônicas ou solenes, ou as omite.
help_words_in_discord =
    Você também pode digitar uma mensagem comum no tópico, segurá-la e escolher **Apps** e depois **Use as my move** ou **Add to the story**. Se editá-la, repita isso.
    Um jogo solo pode ser jogado por mensagem direta comigo.
    Se você não vê o texto de ninguém, ative **Mostrar anexos e prévias de links** nas configurações do Discord, em **Bate-papo**.

help_slow_play_title = Jogo sem pressa
help_slow_play =
    Um jogo pode esperar dias. **Meus turnos** mostra todos os que esperam por você.
    - Os **lembretes** chegam após um dia e após três; depois o jogo adormece até alguém jogar. **Meus ajustes** os silencia ou define horas de silêncio. **Pausar** congela os relógios de um jogo.
    - O **piloto automático**, em **Mais** e depois **Ordens**, joga no seu lugar. Qualquer jogada, ou **Desfazer**, devolve o lugar a você.
    - **Desfazer** volta sua última jogada. Se houve rolagem ou alguém jogou depois, é preciso o acordo dos outros, ou de um Mestre sem personagem.
    - O **Painel do Mestre**, em **Mais**, deixa o anfitrião cutucar, jogar por alguém, trocar lugares ou corrigir um valor.

help_nobody_waits_title = Para o jogo andar
help_nobody_waits =
    Com uma visita por dia, o jogo dura o que duram as esperas. Veja como evitar quase todas.
    - Na **Saga em grupo**, na **Batalha de esquadrão** e nas missões, todos jogam ao mesmo tempo. **Minha vez** abre os seus controles.
    - Nelas eu também respondo a perguntas de rotina, como qual caixa marcar. **Ordens**, em **Mais**, muda essas respostas, em qualquer jogo.
    - **Planejar** define sua próxima jogada enquanto você espera. Ela acontece na sua vez, se a situação não tiver mudado.
    - **Preparar andares** deixa quem joga com a Torre escrever as cenas antes, ou deixá-las comigo.
    - **Vou me ausentar**, em Meus ajustes, avisa a todos os seus jogos quando você volta. Posso jogar por você até lá.

help_shinobido_title = Shinobido
help_shinobido =
    Ninjas em missão, em batalhas nas quais o poder gasto fica na mesa para outros tomarem.
    1. **Missão**, no cartão inicial, abre uma história para um esquadrão, e **Batalha**, uma luta avulsa. **Entrar** entrega um shinobi, e **Meus personagens** o modifica.
    2. Toda rolagem é um atributo, mais um dado verde, menos um dado vermelho. Acima de 0 é sucesso, e cada 3 pontos inteiros são um grau dramático.
    3. Na sua vez: ataque, faça uma carga, tente uma manobra, passe ou recue. Primeiro você descreve; depois os dados rolam.
    4. Técnicas custam **Foco**, que vai para uma **pilha de Ki**. Fica com ele quem fizer uma carga, e pode ser seu inimigo.
    Vence o último lado em pé. Ferimentos graves ficam até o shinobi **Descansar**.

help_battles_title = Batalhas e Ki
help_battles =
    {"**"}Um ataque** rola contra a **Defesa** do alvo, que cai 1 a cada ataque e volta na vez dele. Se acertar, o alvo rola Tenacidade para **absorver**. Se não absorver, sofre um ferimento, e mais um a cada 3 pontos do ataque ou da falha na absorção.
    - Um **golpe** soma seu custo à rolagem e é mais difícil de absorver.
    - Uma **barreira** soma seu custo à Defesa, contra um ataque.
    - Uma **emboscada** só vale no seu primeiro turno e pode deixar o alvo sem Defesa.
    - Sem vida, você cai, a menos que seu único **Surto Heroico** dê certo.
    - **Bravo**, em uma postagem, dá ao autor +1 no próximo ataque.
    {"**"}Ki:** o Foco que uma técnica custa vai para uma pilha, de onde qualquer um pode fazer carga. Quem chega depois abre uma pilha nova e nunca pode puxar das mais antigas.
    Missões e Batalhas de esquadrão incluem **Táticas**, que tem sua própria página.

help_tactics_title = Táticas
help_tactics =
    Táticas é uma regra da casa. Vale nas missões e na Batalha de esquadrão.
    - Cada turno tem uma **ação rápida** além da normal: puxar 1 ou 2 de Foco, **proteger** um aliado ou **tratar** um.
    - Uma pilha com 6 de Ki está **transbordando**. O próximo a atacar toma tudo, com +2 para acertar e 2 ferimentos a mais. Pense antes de enchê-la para o inimigo.
    - Uma **manobra** pode expor ou atrapalhar um inimigo, ajudar um aliado ou **reerguer** um que caiu.
    - Um acerto com **amarra** atrapalha, um com **dreno** rouba Foco, e uma **varredura** ataca um lado inteiro.
    - **Lacaios** agem em grupo e caem com um ferimento. Um **chefe** tem mais vida e mais turnos.
    - Os primeiros acertos ferem pouco. A partir da rodada 5 todos se cansam, e os ataques acertam mais.

help_campaigns_title = Campanhas
help_campaigns =
    Uma campanha é um esquadrão, missão após missão, em um só livro. **Próxima missão** começa a seguinte, com todos nela.
    - No início de cada uma, você ganha um **avanço** e pode criar um **laço** com alguém do esquadrão. Invoque-o uma vez por missão para ter +3 em uma rolagem.
    - O tempo cura 2 ferimentos graves entre missões. Cair pode deixar uma **cicatriz**, que tira algo e dá algo.
    - Um shinobi à beira da morte sobrevive, a menos que seu jogador decida o contrário.
    - O **Diário**, em **Mais** e **A mesa**, tem pessoas, lugares, pontas soltas e suas notas particulares.
    - **Sair da missão** permite ficar de fora de uma ou se aposentar. Quem chega toca em **Entrar**.
help_missions_title = Missões
help_missions =
    Uma missão é uma história para um esquadrão de até seis: cenas, testes e batalhas, com ferimentos que se acumulam.
    1. O bot conduz uma de suas missões prontas. Para mestrar, escolha **Criar minha missão** na sala, ou **Ser o Mestre** em Personalizar.
    2. Em um **teste**, escolha uma abordagem, descreva e role. **Do meu jeito** é qualquer outra ideia sua, e é mais difícil. O esquadrão passa se pelo menos metade tiver sucesso.
    3. Só o Mestre pode permitir um descanso. No fim, os ferimentos graves vão para casa com você.
    Em **Mais**, o **Painel do Mestre** cria cenas, pede testes, inicia batalhas, fere, cura e encerra a missão. **A mesa** tem as fichas do esquadrão, **Assumir como Mestre** e **Sair da missão**.
