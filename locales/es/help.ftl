help_tower_title = La Torre
help_list = Otro tema
help_tower =
    Sube por la pagoda, vence al guardián de cada piso y enfréntate al Tirano. Yo llevo las reglas; tú cuentas la historia.
    1. **Ascenso individual**, en la tarjeta de inicio, te da un luchador y empieza la partida.
    2. En un combate, elige una técnica. Tiras un dado por punto de **Kung-Fu**, y acierta cada dado que no supere tu **Chi**.
    3. Juega tus dados uno a uno y describe cada golpe, o pulsa **Jugar el intercambio** y descríbelo de una vez. Puedes dejarme el texto a mí.
    4. Cada acierto marca una casilla. Sin Kung-Fu o sin Chi, caes.
    5. Tres números seguidos (2, 3, 4) son una **ruptura**, que vence a un guardián en el acto.
    6. Casi nada cura salvo la **Intuición** y tus **recuerdos**, así que resérvalos.
    El botón resaltado siempre es buena opción. Tómate un minuto o tres días: la partida espera.

help_saga_title = La Saga
help_saga =
    La Saga es nuestro propio estilo de ascenso, y el que ofrece la tarjeta de inicio.
    - No hay rupturas en el primer intercambio de un combate.
    - Tras usarla, una técnica **descansa** un intercambio.
    - Una casilla de **Intuición** recupera 2, sea cual sea tu nivel.
    - Tras cada piso **tomas aliento** y recuperas tantas casillas como la mitad de tu Chi, redondeando hacia abajo.
    - **Dos escaleras** llevan a cada piso. Cada una muestra la **manía** de su guardián, que cambia una regla de ese combate.
    - Una escalera **inquietante** oculta algo. Gasta Intuición antes de la primera tirada para aprovecharlo, o se volverá contra ti.
    - Una **Saga corta** tiene tres pisos y el Tirano, sin recuerdos ni respiro entre pisos.
help_friends_title = Una Saga en grupo
help_friends =
    Todos luchan a la vez, un piso por ronda.
    - Antes de luchar puedes **prestar** a un amigo un dado de tu próxima tirada y ganar 1 de **honor**. O gastar 1 de honor para **robar** uno. Un Aliado gana dos dados, y un Rival pierde dos.
    - Los **caídos** prestan o roban gratis un dado por ronda.
    - El **Tirano** adopta una forma para cada luchador. Cae si alguien vence a la suya, y quienes lo logran se baten por el trono.
    - Un **duelo** son tres intercambios, uno por ronda, cada uno con tu siguiente técnica. Gana quien más acierta.
    - Elige una **táctica** en secreto: Golpe gana a Finta, Finta a Guardia y Guardia a Golpe. La ganadora suma tu Intuición en aciertos.
    - Los **Rivales** se baten camino de los tres últimos guardianes, por 3 de honor.
    - En el último intercambio por el trono, cada punto de honor es un dado. Puedes **ceder** ante un Aliado y darle el tuyo.

help_fighters_title = Luchadores
help_fighters =
    Un luchador reparte nueve puntos entre tres marcadores, con al menos 1 en cada uno.
    - **Kung-Fu** es cuántos dados tiras.
    - **Chi** es el número más alto que acierta.
    - **Intuición** recupera casillas marcadas. Con menos de 3, pocos llegan a la cima.
    Cada una de tus tres **técnicas** suma 3 puntos durante un intercambio, cuantas veces quieras. Con más dados hay más rupturas; con más Chi, más aciertos.
    Tu **Aspecto**, **Motivación**, **Aliado** y **Rival** son para la historia, y cada uno es un recuerdo.
    {"**"}Mis personajes** permite cambiarlo todo. Cada partida conserva la ficha con la que empezó.

help_fights_title = Combates
help_fights =
    Un combate es una serie de intercambios.
    1. Cada lado declara una técnica, o ninguna, y tira.
    2. Tres números seguidos permiten una **ruptura**. Un guardián desaparece sin más. Un luchador cae un piso y recibe un golpe por cada dado después del tercero. Contra el Tirano no hay ruptura.
    3. Si no, empieza quien tenga más dados, y los dos lados los juegan por turnos.
    4. Un acierto golpea al instante, y su víctima marca una casilla. Eso debilita las tiradas siguientes, nunca esta.
    Quien se queda sin Kung-Fu o sin Chi **cae**, y aún recibe los demás aciertos del ganador. Un luchador sin casillas muere.
    En lo alto, los enemigos tienen **Gu**: brujería que copia una técnica ya mostrada.
    {"**"}Jugar el intercambio** juega todos tus dados en el mejor orden y marca los golpes que recibes.

help_recovery_title = Intuición y recuerdos
help_recovery =
    {"**"}Intuición:** marca una de sus casillas para recuperar tanto Kung-Fu o Chi como tu nivel de Intuición. También anula la técnica del contrario. Rinde más con un marcador vacío, así que deja que uno se agote antes de gastarla.
    Cada **recuerdo** sirve una vez, y lo cura todo.
    - **Aspecto:** antes de la primera tirada de un combate.
    - **Motivación:** casi en cualquier momento, incluso al caer.
    - **Aliado** y **Rival:** antes de un combate, si ese luchador está en tu piso.

help_groups_title = Grupos en estilo clásico
help_groups =
    {"**"}Ascenso en grupo** abre una sala para hasta ocho luchadores. En **Personalizar**, una persona puede ser la Torre.
    - En estilo **Clásico** se juega por turnos. El tuyo dura hasta que esperas, huyes, caes o acabas un combate en el que te curó la Intuición.
    - Los rivales que comparten piso deben batirse. Un aliado que pasa puede levantar a un luchador fuera de combate.
    - Los muertos se alzan como guardianes, y sus jugadores pueden llevarlos.
    - El Tirano conserva sus heridas. Cuando cae, quienes superaron el piso anterior pueden batirse por el trono.
    - El campeón que reina es el Tirano de aquí, hasta que lo derroquen.

help_house_rules_title = Reglas de la casa
help_house_rules =
    Están en **Personalizar**, en la sala, donde también puedes empezar a solas.
    - **A la vez:** todo el grupo lucha al mismo tiempo.
    - **Piso a piso:** el turno acaba con cada combate, y el grupo sube a la par.
    - **Segundo aliento:** tras cada piso, recuperas tantas casillas como tu nivel de Chi.
    - **Viejos amigos:** los recuerdos de Aliado y Rival sirven siempre que sirva el de Motivación.
    - **Intuición menguante:** la Intuición recupera su valor actual, no su nivel. Mucho más difícil.

help_commands_title = Comandos
help_commands =
    `/play` llega a todo con botones. Los demás comandos son atajos, y empiezan partidas en estilo clásico.
    `/fighter` y `/shinobi` crean, cambian, exportan e importan fichas.
    `/tower enter` sube a solas, y `/tower open` con otros. `/tower map`, `odds` y `hall` muestran la torre, tus probabilidades y los campeones.
    `/mission start` abre una misión de Shinobido, y `/battle start` una batalla suelta. El resto de `/mission` y `/battle` es para el Máster.
    En el hilo de una partida:
    - `/game status` baja la tarjeta.
    - `/game chronicle` adjunta la historia, y `/game record` cada jugada y cada dado.
    - `/move` narra tu próxima jugada, y `/game recap` te pone al día.
    - `/game say`, `undo`, `orders` y `autopilot` hacen lo mismo que los botones.
    - `/game gm` abre el Panel del Máster, y `/game end` termina la partida antes de tiempo.
    `/turns` muestra dónde te esperan, y `/game list` todas tus partidas, incluso las terminadas. `/pack` añade tus guardianes, enemigos y misiones. `/settings` son los ajustes, y `/privacy` la privacidad.

help_words_title = Tus textos
help_words =
    Escribe cuando quieras; ninguna jugada lo exige.
    - Un dado o un ataque abre un formulario. **Escribir** añade texto a cualquier otra jugada, o a ninguna.
    - **Escribir** cambia de nombre cuando te toca contar un momento, como el **Golpe final**.
    - Un **Retrato**, en Mis personajes, pone cara a tus palabras.
    - **Cómo se ve**, en la página de una técnica del editor, se cuenta la primera vez que la usas.
    - En **Más**, **Resumen** es la historia desde tu última jugada. **La historia** corrige o retira tus textos, y da a mis frases un tono irónico o solemne, o las quita.
help_words_in_discord =
    También puedes escribir un mensaje normal en el hilo, mantenerlo pulsado y elegir **Aplicaciones**, y luego **Use as my move** o **Add to the story**. Si lo editas, repítelo.
    Puedes jugar una partida individual conmigo por mensaje directo.
    Si no ves los textos de nadie, activa **Mostrar archivos incrustados** en los ajustes de Discord, en **Chat**.

help_slow_play_title = Juego sin prisa
help_slow_play =
    Una partida puede esperar días. **Mis turnos** muestra todas las que te esperan.
    - Los **recordatorios** llegan tras un día y tras tres; después la partida duerme hasta que alguien juegue. **Mis ajustes** los silencia o fija horas de silencio. **Pausar** detiene los relojes de una partida.
    - El **piloto automático**, en **Más** y luego **Órdenes**, juega por ti. Cualquier jugada o **Deshacer** te devuelve el puesto.
    - **Deshacer** retira tu última jugada. Si hubo dados o alguien jugó después, deben aceptar los demás, o un Máster sin personaje.
    - El **Panel del Máster**, en **Más**, permite al anfitrión dar un aviso, jugar por alguien, cambiar puestos o corregir un valor.

help_nobody_waits_title = Que la partida no pare
help_nobody_waits =
    Con una visita al día, una partida dura lo que sus esperas. Así se evitan casi todas.
    - En una **Saga en grupo**, una **Batalla de escuadrón** y una misión, todos juegan a la vez. **Mi turno** abre tus controles.
    - Ahí también respondo las preguntas de rutina, como qué casilla marcar. Con **Órdenes**, en **Más**, decides esas respuestas en cualquier partida.
    - **Planear** fija tu próxima jugada mientras esperas. Se juega en tu turno, salvo que algo haya cambiado.
    - **Preparar pisos** permite a quien lleva la Torre escribir escenas por adelantado, o dejármelas a mí.
    - **Voy a ausentarme**, en Mis ajustes, avisa a todas tus partidas de cuándo vuelves. Mientras, puedo jugar por ti.

help_shinobido_title = Shinobido
help_shinobido =
    Ninjas en misión, en batallas donde el poder gastado queda en la mesa para quien lo tome.
    1. **Misión**, en la tarjeta de inicio, abre una historia para un escuadrón, y **Batalla** un solo combate. **Unirse** te da un shinobi, y **Mis personajes** lo cambia.
    2. Toda tirada es un atributo, más un dado verde, menos un dado rojo. Más de 0 es un éxito, y cada 3 puntos completos son un grado dramático.
    3. En tu turno: ataca, carga, intenta una maniobra, pasa o retírate. Primero lo describes; luego caen los dados.
    4. Las técnicas cuestan **Foco**, que va a una **pila de Ki**. Se lo lleva quien cargue, y puede ser tu enemigo.
    Gana el último bando en pie. Las heridas graves duran hasta que pulses **Descansar**.

help_battles_title = Batallas y Ki
help_battles =
    {"**"}Un ataque** se tira contra la **Defensa** del objetivo, que baja 1 con cada ataque y se recupera en su turno. Si acierta, el objetivo tira Tenacidad para **absorberlo**. Si no lo absorbe, recibe una herida, y otra por cada 3 puntos del ataque o del fallo.
    - Un **golpe** suma a la tirada lo que cuesta, y es más difícil de absorber.
    - Una **barrera** suma a la Defensa lo que cuesta, contra un ataque.
    - Una **emboscada** solo sirve en tu primer turno, y puede dejar al objetivo sin Defensa.
    - Sin salud caes, salvo que tu único **Impulso heroico** tenga éxito.
    - **Bravo**, en una publicación, da a su autor +1 en su próximo ataque.
    {"**"}Ki:** el Foco que cuesta una técnica va a una pila, de la que cualquiera puede cargar. Quien llega tarde abre una pila nueva, y nunca puede tomar de las anteriores.
    Las misiones y las Batallas de escuadrón añaden **Tácticas**, que tiene su propia página.

help_tactics_title = Tácticas
help_tactics =
    Tácticas es una regla de la casa. Está activa en las misiones y en una Batalla de escuadrón.
    - Cada turno tiene además una **acción rápida**: tomar 1 o 2 de Foco, **proteger** a un aliado o **curarlo**.
    - Una pila con 6 de Ki está **rebosante**. El próximo en atacar se la lleva entera, con +2 para acertar y 2 heridas más. Piénsalo antes de llenársela a un enemigo.
    - Una **maniobra** puede exponer o estorbar a un enemigo, ayudar a un aliado o **reanimar** a uno caído.
    - Al acertar, una **atadura** estorba y un **drenaje** roba Foco. Un **barrido** ataca a todo un bando.
    - Los **esbirros** actúan en grupo y caen con una herida. Un **jefe** tiene más salud y más turnos.
    - Los primeros aciertos causan pocas heridas. Desde la ronda 5 todos se cansan, y los ataques aciertan más.

help_campaigns_title = Campañas
help_campaigns =
    Una campaña es un escuadrón, misión tras misión, en un solo libro. **Siguiente misión** empieza la próxima con todos dentro.
    - Al empezar cada una ganas una **mejora**, y puedes escribir un **vínculo** con un camarada. Invócalo una vez por misión para sumar +3 a una tirada.
    - El tiempo cura 2 heridas graves entre misiones. Caer puede dejar una **cicatriz**, que quita algo y da algo.
    - Un shinobi moribundo sobrevive, salvo que su jugador decida otra cosa.
    - El **Diario**, en **Más** y **La mesa**, guarda personas, lugares, cabos sueltos y tus notas privadas.
    - **Dejar la misión** te permite saltarte una o retirarte. Los recién llegados pulsan **Unirse**.
help_missions_title = Misiones
help_missions =
    Una misión es una historia para un escuadrón de hasta seis: escenas, pruebas y batallas, con heridas que se arrastran.
    1. El bot dirige una de sus misiones escritas. Para dirigir tú, elige **Escribir mi misión** en la sala, o **Ser Máster** en Personalizar.
    2. En una **prueba**, elige un enfoque, descríbelo y tira. **A mi manera** es cualquier otra cosa que se te ocurra, y es más difícil. El escuadrón la supera si al menos la mitad tiene éxito.
    3. Solo el Máster puede dar un descanso. Al final, te llevas a casa las heridas graves.
    En **Más**, el **Panel del Máster** plantea escenas, pide pruebas, inicia batallas, hiere, cura y termina la misión. **La mesa** tiene las fichas del escuadrón, **Relevar al Máster** y **Dejar la misión**.
