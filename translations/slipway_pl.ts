<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL" sourcelanguage="en">
<context>
    <name>AddClusterDialog</name>
    <message>
        <source>Add cluster</source>
        <translation>Dodaj klaster</translation>
    </message>
    <message>
        <source>Log in as you would with ssh. Nothing is installed on the cluster.</source>
        <translation>Zaloguj się tak jak przez ssh. Na klastrze nic nie jest instalowane.</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>login.example.edu</source>
        <translation>login.example.edu</translation>
    </message>
    <message>
        <source>P&amp;ort</source>
        <translation>P&amp;ort</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Użytkownik</translation>
    </message>
    <message>
        <source>Log in with</source>
        <translation>Logowanie</translation>
    </message>
    <message>
        <source>SSH &amp;key</source>
        <translation>&amp;Klucz SSH</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>H&amp;asło</translation>
    </message>
    <message>
        <source>Key &amp;file</source>
        <translation>P&amp;lik klucza</translation>
    </message>
    <message>
        <source>Your agent and the keys in ~/.ssh</source>
        <translation>Twój agent i klucze w ~/.ssh</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Pass&amp;word</source>
        <translation>Ha&amp;sło</translation>
    </message>
    <message>
        <source>Kept only while you are connected</source>
        <translation>Pamiętane tylko na czas połączenia</translation>
    </message>
    <message>
        <source>&amp;Remember it in the system keychain</source>
        <translation>&amp;Zapamiętaj w systemowym pęku kluczy</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nazwa</translation>
    </message>
    <message>
        <source>The host&apos;s name</source>
        <translation>Nazwa hosta</translation>
    </message>
    <message>
        <source>Site ru&amp;les</source>
        <translation>&amp;Reguły ośrodka</translation>
    </message>
    <message>
        <source>&amp;Refresh every</source>
        <translation>O&amp;dświeżaj co</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Minimum time &amp;between requests</source>
        <translation>&amp;Minimalny odstęp zapytań</translation>
    </message>
    <message>
        <source>Slipway never asks the scheduler more often than this. Some sites set a minimum.</source>
        <translation>Najkrótszy czas między dwoma zapytaniami, niezależnie od kliknięć. Niektóre ośrodki go określają.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Połącz</translation>
    </message>
    <message>
        <source>&amp;Jump host</source>
        <translation>Host &amp;pośredniczący</translation>
    </message>
    <message>
        <source>If your site has one: user@gateway.example.edu</source>
        <translation>Jeśli ośrodek go ma: login@brama.example.edu</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Any queue that can run the job</source>
        <translation>Dowolna kolejka, która może wykonać zadanie</translation>
    </message>
    <message>
        <source>Array or parameter sweep</source>
        <translation>Tablica zadań lub przegląd parametrów</translation>
    </message>
    <message>
        <source>The same commands many times, over a range, a list or a table of values.</source>
        <translation>Te same polecenia wiele razy, dla zakresu, listy lub tabeli wartości.</translation>
    </message>
    <message>
        <source>Each task runs these, and asks for the resources on its own.</source>
        <translation>Każde podzadanie je wykonuje i osobno zamawia zasoby.</translation>
    </message>
    <message>
        <source>COMSOL</source>
        <translation>COMSOL</translation>
    </message>
    <message>
        <source>A model solved in batch, with its large working folders in scratch.</source>
        <translation>Model liczony wsadowo, z dużymi folderami roboczymi w scratchu.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Model</translation>
    </message>
    <message>
        <source>Solved model</source>
        <translation>Obliczony model</translation>
    </message>
    <message>
        <source>Working folders</source>
        <translation>Foldery robocze</translation>
    </message>
    <message>
        <source>They would otherwise fill your home folder.</source>
        <translation>Inaczej zapełniłyby twój folder domowy.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Kontener</translation>
    </message>
    <message>
        <source>A command inside an Apptainer or Singularity image.</source>
        <translation>Polecenie w obrazie Apptainer lub Singularity.</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>Pamięć podręczna pobrań</translation>
    </message>
    <message>
        <source>CUDA build</source>
        <translation>Kompilacja CUDA</translation>
    </message>
    <message>
        <source>Compiles a CUDA program on a GPU node, and runs it.</source>
        <translation>Kompiluje program CUDA na węźle z GPU i go uruchamia.</translation>
    </message>
    <message>
        <source>CUDA source</source>
        <translation>Źródło CUDA</translation>
    </message>
    <message>
        <source>Ansys Fluent</source>
        <translation>Ansys Fluent</translation>
    </message>
    <message>
        <source>A journal file, solved in parallel over the job&apos;s tasks.</source>
        <translation>Plik journal, liczony równolegle przez procesy zadania.</translation>
    </message>
    <message>
        <source>3ddp is the 3D solver in double precision, and 2ddp the 2D one. Fluent starts its own processes, so it needs no srun.</source>
        <translation>3ddp to solver trójwymiarowy o podwójnej precyzji, a 2ddp dwuwymiarowy. Fluent sam uruchamia swoje procesy, więc nie poprzedza go srun.</translation>
    </message>
    <message>
        <source>Journal file</source>
        <translation>Plik journal</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Jedno GPU</translation>
    </message>
    <message>
        <source>A program that uses a GPU, or a slice of one.</source>
        <translation>Program używający GPU lub jego wycinka.</translation>
    </message>
    <message>
        <source>The program sees only the GPU that the job was given.</source>
        <translation>Program widzi tylko GPU przydzielone zadaniu.</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>A JAR file, with room above its heap for Java itself.</source>
        <translation>Plik JAR, z zapasem ponad stertę dla samej Javy.</translation>
    </message>
    <message>
        <source>-Xmx is the heap. The job needs several GiB more than that.</source>
        <translation>-Xmx to sterta. Zadanie potrzebuje o kilka GiB więcej.</translation>
    </message>
    <message>
        <source>JAR file</source>
        <translation>Plik JAR</translation>
    </message>
    <message>
        <source>MATLAB</source>
        <translation>MATLAB</translation>
    </message>
    <message>
        <source>A MATLAB script, without its desktop.</source>
        <translation>Skrypt MATLAB-a, bez interfejsu graficznego.</translation>
    </message>
    <message>
        <source>-batch needs R2019a or later, and fails the job if the script fails.</source>
        <translation>-batch wymaga wersji R2019a lub nowszej; błąd skryptu kończy zadanie błędem.</translation>
    </message>
    <message>
        <source>MATLAB script</source>
        <translation>Skrypt MATLAB-a</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>Many processes that exchange messages, on one node or several.</source>
        <translation>Wiele procesów wymieniających komunikaty, na jednym lub kilku węzłach.</translation>
    </message>
    <message>
        <source>The launcher starts one process for each task.</source>
        <translation>Program startowy uruchamia tyle procesów, ile zamówiono.</translation>
    </message>
    <message>
        <source>Several GPUs</source>
        <translation>Kilka GPU</translation>
    </message>
    <message>
        <source>PyTorch with a process for each GPU, on one node or several.</source>
        <translation>PyTorch z jednym procesem na GPU, na jednym lub kilku węzłach.</translation>
    </message>
    <message>
        <source>torchrun starts the processes, so keep one task on each node.</source>
        <translation>torchrun sam uruchamia procesy, więc zostaw jeden proces na węzeł.</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>Skrypt uczący</translation>
    </message>
    <message>
        <source>Python with conda</source>
        <translation>Python z conda</translation>
    </message>
    <message>
        <source>A Python program in a conda environment that is kept in scratch.</source>
        <translation>Program w Pythonie, w środowisku conda trzymanym w scratchu.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Środowisko</translation>
    </message>
    <message>
        <source>Created at the first run. Scratch has more room than most home folders.</source>
        <translation>Powstaje przy pierwszym przebiegu. W scratchu jest na nie miejsce, a w folderze domowym często nie.</translation>
    </message>
    <message>
        <source>Packages to install</source>
        <translation>Pakiety do instalacji</translation>
    </message>
    <message>
        <source>A file for pip. If it is not there, nothing is installed.</source>
        <translation>Plik dla pip. Jeśli go nie ma, nic nie jest instalowane.</translation>
    </message>
    <message>
        <source>Python with venv</source>
        <translation>Python z venv</translation>
    </message>
    <message>
        <source>A Python program in a virtual environment that is kept in scratch.</source>
        <translation>Program w Pythonie, w środowisku wirtualnym trzymanym w scratchu.</translation>
    </message>
    <message>
        <source>R on several nodes</source>
        <translation>R na kilku węzłach</translation>
    </message>
    <message>
        <source>An R script with a cluster of workers, one for each task.</source>
        <translation>Skrypt R z klastrem procesów roboczych, po jednym na każdy zamówiony proces.</translation>
    </message>
    <message>
        <source>Your script finds the cluster as cl, for parLapply(cl, ...) or doParallel::registerDoParallel(cl).</source>
        <translation>Skrypt ma klaster w zmiennej cl, do użycia w parLapply(cl, ...) lub doParallel::registerDoParallel(cl).</translation>
    </message>
    <message>
        <source>R script</source>
        <translation>Skrypt R</translation>
    </message>
    <message>
        <source>R with foreach</source>
        <translation>R z foreach</translation>
    </message>
    <message>
        <source>An R script whose %dopar% loops use the cores of one node.</source>
        <translation>Skrypt R, którego pętle %dopar% używają rdzeni jednego węzła.</translation>
    </message>
    <message>
        <source>The workers are registered before your script runs, so it needs only foreach and %dopar%.</source>
        <translation>Procesy robocze są rejestrowane przed startem skryptu, więc wystarczą mu foreach i %dopar%.</translation>
    </message>
    <message>
        <source>R with mclapply</source>
        <translation>R z mclapply</translation>
    </message>
    <message>
        <source>An R script that forks workers on the cores of one node.</source>
        <translation>Skrypt R, który tworzy procesy robocze na rdzeniach jednego węzła.</translation>
    </message>
    <message>
        <source>Call mclapply() without mc.cores, and it takes the job&apos;s cores. Never use detectCores(), which counts the whole node.</source>
        <translation>Wywołaj mclapply() bez mc.cores, a użyje rdzeni zadania. Nigdy nie używaj detectCores(), które liczy cały węzeł.</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>An R script on one core.</source>
        <translation>Skrypt R na jednym rdzeniu.</translation>
    </message>
    <message>
        <source>Serial program</source>
        <translation>Program sekwencyjny</translation>
    </message>
    <message>
        <source>Any commands, on one core.</source>
        <translation>Dowolne polecenia, na jednym rdzeniu.</translation>
    </message>
    <message>
        <source>What you would type in a terminal.</source>
        <translation>To, co wpisuje się w terminalu.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Wątki</translation>
    </message>
    <message>
        <source>One program on several cores of one node, as with OpenMP.</source>
        <translation>Jeden program na kilku rdzeniach jednego węzła, np. z OpenMP.</translation>
    </message>
    <message>
        <source>A program that takes a number of threads can be given $OMP_NUM_THREADS.</source>
        <translation>Programowi, który przyjmuje liczbę wątków, można podać $OMP_NUM_THREADS.</translation>
    </message>
    <message>
        <source>Abaqus CAE</source>
        <translation>Abaqus CAE</translation>
    </message>
    <message>
        <source>In a window on this computer, drawn without a graphics card.</source>
        <translation>W oknie na tym komputerze, rysowany bez karty graficznej.</translation>
    </message>
    <message>
        <source>Container: batch job</source>
        <translation>Kontener: zadanie wsadowe</translation>
    </message>
    <message>
        <source>A command inside an image, or the image&apos;s own program.</source>
        <translation>Polecenie w obrazie lub własny program obrazu.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>Empty for the image&apos;s own program</source>
        <translation>Puste oznacza własny program obrazu</translation>
    </message>
    <message>
        <source>Container: download</source>
        <translation>Kontener: pobieranie</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Container: shell</source>
        <translation>Kontener: powłoka</translation>
    </message>
    <message>
        <source>A terminal inside an image, on a compute node.</source>
        <translation>Terminal w obrazie, na węźle obliczeniowym.</translation>
    </message>
    <message>
        <source>Container: graphical</source>
        <translation>Kontener: graficzny</translation>
    </message>
    <message>
        <source>An X11 program inside an image, in a window on this computer.</source>
        <translation>Program X11 z obrazu, w oknie na tym komputerze.</translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation>JupyterLab</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Środowisko Pythona</translation>
    </message>
    <message>
        <source>The folder of a venv or a Conda environment that has Jupyter</source>
        <translation>Folder środowiska venv lub Conda, w którym jest Jupyter</translation>
    </message>
    <message>
        <source>Shell on the login node</source>
        <translation>Powłoka: węzeł dostępowy</translation>
    </message>
    <message>
        <source>For editing, and for light work only: everyone shares this machine.</source>
        <translation>Tylko do edycji i lekkich prac: z tej maszyny korzystają wszyscy.</translation>
    </message>
    <message>
        <source>Its desktop, in a window on this computer.</source>
        <translation>Jego interfejs graficzny, w oknie na tym komputerze.</translation>
    </message>
    <message>
        <source>PyCharm</source>
        <translation>PyCharm</translation>
    </message>
    <message>
        <source>In a window on this computer.</source>
        <translation>W oknie na tym komputerze.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Shell on a compute node</source>
        <translation>Powłoka: węzeł roboczy</translation>
    </message>
    <message>
        <source>A terminal inside an allocation, for trying things out.</source>
        <translation>Terminal w przydzielonych zasobach, do prób.</translation>
    </message>
    <message>
        <source>VS Code</source>
        <translation>VS Code</translation>
    </message>
    <message>
        <source>Web program</source>
        <translation>Aplikacja WWW</translation>
    </message>
    <message>
        <source>Graphical program</source>
        <translation>Program graficzny</translation>
    </message>
    <message>
        <source>Any X11 program, in a window on this computer.</source>
        <translation>Dowolny program X11, w oknie na tym komputerze.</translation>
    </message>
    <message>
        <source>Free to everyone</source>
        <translation>Bezpłatna dla wszystkich</translation>
    </message>
    <message>
        <source>Paid allocations</source>
        <translation>Płatne przydziały</translation>
    </message>
    <message>
        <source>On ACI, pmem is memory for each process, not for the job.</source>
        <translation>Na ACI pmem to pamięć na każdy proces, a nie na zadanie.</translation>
    </message>
    <message>
        <source>ACI asks jobs to leave 5% of a node&apos;s memory to the system.</source>
        <translation>ACI prosi, by zadania zostawiały systemowi 5% pamięci węzła.</translation>
    </message>
    <message>
        <source>ACI&apos;s open queue allows 24 hours.</source>
        <translation>Kolejka open na ACI pozwala na 24 godziny.</translation>
    </message>
    <message>
        <source>CPU jobs</source>
        <translation>Zadania CPU</translation>
    </message>
    <message>
        <source>GPUs and MIG slices</source>
        <translation>GPU i wycinki MIG</translation>
    </message>
    <message>
        <source>The K40 cards of discovery-g1 need CUDA 11.</source>
        <translation>Karty K40 w discovery-g1 wymagają CUDA 11.</translation>
    </message>
    <message>
        <source>The K40 cards of discovery-g1 need CUDA 11, and the script does not say which version it uses.</source>
        <translation>Karty K40 w discovery-g1 wymagają CUDA 11, a skrypt nie podaje, której wersji używa.</translation>
    </message>
    <message>
        <source>AMD Rome nodes</source>
        <translation>Węzły AMD Rome</translation>
    </message>
    <message>
        <source>AMD Milan nodes</source>
        <translation>Węzły AMD Milan</translation>
    </message>
    <message>
        <source>Intel Haswell nodes</source>
        <translation>Węzły Intel Haswell</translation>
    </message>
    <message>
        <source>Large-memory nodes</source>
        <translation>Węzły z dużą pamięcią</translation>
    </message>
    <message>
        <source>2080 Ti and A100 GPUs</source>
        <translation>GPU 2080 Ti i A100</translation>
    </message>
    <message>
        <source>A100 GPUs</source>
        <translation>GPU A100</translation>
    </message>
    <message>
        <source>Short tests</source>
        <translation>Krótkie testy</translation>
    </message>
    <message>
        <source>Graphical programs</source>
        <translation>Programy graficzne</translation>
    </message>
    <message>
        <source>Graphical programs with a GPU</source>
        <translation>Programy graficzne z GPU</translation>
    </message>
    <message>
        <source>Jobs on one node</source>
        <translation>Zadania na jednym węźle</translation>
    </message>
    <message>
        <source>Jobs on several nodes, such as MPI</source>
        <translation>Zadania na kilku węzłach, np. MPI</translation>
    </message>
    <message>
        <source>PL-Grid jobs</source>
        <translation>Zadania PL-Grid</translation>
    </message>
    <message>
        <source>Long PL-Grid jobs</source>
        <translation>Długie zadania PL-Grid</translation>
    </message>
    <message>
        <source>Short jobs, ahead of the rest</source>
        <translation>Krótkie zadania, przed pozostałymi</translation>
    </message>
    <message>
        <source>Interactive work</source>
        <translation>Praca interaktywna</translation>
    </message>
    <message>
        <source>Inula&apos;s standard queue is for one node, with ppn at most 8.</source>
        <translation>Kolejka standard na Inuli jest dla jednego węzła, z ppn najwyżej 8.</translation>
    </message>
    <message>
        <source>P6 and V100 GPUs</source>
        <translation>GPU P6 i V100</translation>
    </message>
    <message>
        <source>A research group&apos;s GPU nodes</source>
        <translation>Węzły GPU grupy badawczej</translation>
    </message>
    <message>
        <source>Slices of A100 GPUs</source>
        <translation>Wycinki GPU A100</translation>
    </message>
    <message>
        <source>On Speed every job must say how much memory it needs.</source>
        <translation>Na klastrze Speed każde zadanie musi podać, ile pamięci potrzebuje.</translation>
    </message>
    <message>
        <source>On Speed a job may have 32 cores.</source>
        <translation>Na klastrze Speed zadanie może mieć do 32 rdzeni.</translation>
    </message>
    <message>
        <source>Java needs more memory than its heap.</source>
        <translation>Java potrzebuje więcej pamięci, niż zajmuje jej sterta.</translation>
    </message>
    <message>
        <source>DataParallel and tf.distribute on several GPUs crash speed-01, 05 and 17.</source>
        <translation>DataParallel i tf.distribute na kilku GPU powodują awarię speed-01, 05 i 17.</translation>
    </message>
    <message>
        <source>If this program uses DataParallel or tf.distribute, it will crash speed-01, 05 or 17.</source>
        <translation>Jeśli ten program używa DataParallel lub tf.distribute, spowoduje awarię speed-01, 05 lub 17.</translation>
    </message>
    <message>
        <source>code-server</source>
        <translation>code-server</translation>
    </message>
    <message>
        <source>VS Code in your browser, with nothing to install on this computer.</source>
        <translation>VS Code w przeglądarce, bez instalowania czegokolwiek na tym komputerze.</translation>
    </message>
    <message>
        <source>Container: build</source>
        <translation>Kontener: budowanie</translation>
    </message>
    <message>
        <source>Makes a .sif image from a definition file, in a job.</source>
        <translation>Tworzy obraz .sif z pliku definicji, w zadaniu.</translation>
    </message>
    <message>
        <source>Definition file</source>
        <translation>Plik definicji</translation>
    </message>
    <message>
        <source>New image</source>
        <translation>Nowy obraz</translation>
    </message>
    <message>
        <source>Beside the definition file, ending in .sif</source>
        <translation>Obok pliku definicji, z końcówką .sif</translation>
    </message>
    <message>
        <source>Makes a .sif image of a Docker one, in a job.</source>
        <translation>Tworzy obraz .sif z obrazu Dockera, w zadaniu.</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Pulpit</translation>
    </message>
    <message>
        <source>It outlasts the connection, and opens in your VNC viewer.</source>
        <translation>Przetrwa zerwanie połączenia i otwiera się w kliencie VNC.</translation>
    </message>
    <message>
        <source>Empty for the desktop that the node has</source>
        <translation>Puste oznacza pulpit dostępny na węźle</translation>
    </message>
    <message>
        <source>Notebooks on a compute node, in your own browser.</source>
        <translation>Notatniki na węźle roboczym, w Twojej przeglądarce.</translation>
    </message>
    <message>
        <source>RStudio Server</source>
        <translation>RStudio Server</translation>
    </message>
    <message>
        <source>RStudio in your browser, from a module or an image.</source>
        <translation>RStudio w przeglądarce, z modułu lub obrazu.</translation>
    </message>
    <message>
        <source>TensorBoard</source>
        <translation>TensorBoard</translation>
    </message>
    <message>
        <source>Charts of your training runs, in your browser.</source>
        <translation>Wykresy Twoich treningów, w przeglądarce.</translation>
    </message>
    <message>
        <source>Folder of the runs</source>
        <translation>Folder treningów</translation>
    </message>
    <message>
        <source>The folder of a venv or a Conda environment</source>
        <translation>Folder środowiska venv lub Conda</translation>
    </message>
    <message>
        <source>Your own VS Code, or any ssh client, working inside a job.</source>
        <translation>Twój własny VS Code lub dowolny klient ssh, wewnątrz zadania.</translation>
    </message>
    <message>
        <source>Any program that serves a page on $PORT. Only you can reach it.</source>
        <translation>Dowolny program udostępniający stronę na $PORT. Dostęp masz tylko Ty.</translation>
    </message>
</context>
<context>
    <name>Slipway</name>
    <message>
        <source>Saved output is read-only.</source>
        <translation>Zapisane dane można tylko przeglądać.</translation>
    </message>
    <message>
        <source>Connect to the cluster, or simulate a copy of it.</source>
        <translation>Połącz się z klastrem albo zasymuluj jego kopię.</translation>
    </message>
    <message>
        <source>Only a real cluster has a login node.</source>
        <translation>Tylko prawdziwy klaster ma węzeł dostępowy.</translation>
    </message>
    <message>
        <source>Only a real cluster&apos;s GPUs can be measured.</source>
        <translation>Mierzyć można tylko GPU prawdziwego klastra.</translation>
    </message>
    <message>
        <source>Only a real cluster has files.</source>
        <translation>Tylko prawdziwy klaster ma pliki.</translation>
    </message>
    <message>
        <source>Only a simulated cluster&apos;s clock and nodes can be changed.</source>
        <translation>Zegar i węzły można zmieniać tylko w klastrze symulowanym.</translation>
    </message>
    <message>
        <source>No working scheduler is on the PATH there (looked for %1).</source>
        <translation>W tamtejszym PATH nie ma działającego systemu kolejkowego (szukano: %1).</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s login node. If the scheduler is a module, load it in your shell&apos;s login file.</source>
        <translation>Użyj węzła dostępowego klastra. Jeśli system kolejkowy jest modułem, załaduj go w pliku startowym powłoki.</translation>
    </message>
    <message>
        <source>It left the queue, and accounting has no record of how it ended</source>
        <translation>Opuściło kolejkę, a w danych rozliczeniowych nie zapisano, jak</translation>
    </message>
    <message>
        <source>&quot;cpus&quot; counts threads, so it must be a multiple of &quot;threads_per_core&quot;.</source>
        <translation>&quot;cpus&quot; liczy wątki, więc musi być wielokrotnością &quot;threads_per_core&quot;.</translation>
    </message>
    <message>
        <source>A node may have at most %1 GPU models.</source>
        <translation>Największa liczba modeli GPU w węźle to %1.</translation>
    </message>
    <message>
        <source>A cluster may have at most %L1 nodes.</source>
        <translation>Największa liczba węzłów w klastrze to %L1.</translation>
    </message>
    <message>
        <source>The node %1 is defined twice.</source>
        <translation>Węzeł %1 zdefiniowano dwukrotnie.</translation>
    </message>
    <message>
        <source>No [[nodes]] table defines %1.</source>
        <translation>Żadna tabela [[nodes]] nie definiuje %1.</translation>
    </message>
    <message>
        <source>The state must be &quot;drained&quot; or &quot;down&quot;.</source>
        <translation>Stan musi mieć wartość &quot;drained&quot; lub &quot;down&quot;.</translation>
    </message>
    <message>
        <source>The default memory is per node or per CPU, not both.</source>
        <translation>Domyślną pamięć podaje się na węzeł albo na CPU, nie na oba sposoby.</translation>
    </message>
    <message>
        <source>The partition %1 is defined twice.</source>
        <translation>Partycję %1 zdefiniowano dwukrotnie.</translation>
    </message>
    <message>
        <source>The partition %1 is the default already.</source>
        <translation>Domyślna jest już partycja %1.</translation>
    </message>
    <message>
        <source>The default time is longer than &quot;max_time&quot;.</source>
        <translation>Domyślny czas jest dłuższy niż &quot;max_time&quot;.</translation>
    </message>
    <message>
        <source>The reservation ends before it starts.</source>
        <translation>Rezerwacja kończy się przed swoim początkiem.</translation>
    </message>
    <message>
        <source>A limit needs either &quot;user&quot; or &quot;account&quot;; &quot;*&quot; stands for each.</source>
        <translation>Limit wymaga &quot;user&quot; albo &quot;account&quot;; &quot;*&quot; oznacza każdego z osobna.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>„%1” nie jest wyrażeniem regularnym: %2.</translation>
    </message>
    <message>
        <source>A heap size is given twice.</source>
        <translation>Rozmiar sterty podano dwukrotnie.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot; here. The keys are: %2.</source>
        <translation>Nie ma tu klucza „%1”. Dostępne klucze: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Brakuje klucza „%1”.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>Wartością „%1” musi być %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>tekst w cudzysłowie</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true lub false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>liczba całkowita od %1 do %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>liczba od %1 do %2</translation>
    </message>
    <message>
        <source>a size with its unit, such as &quot;256G&quot;</source>
        <translation>rozmiar z jednostką, np. &quot;256G&quot;</translation>
    </message>
    <message>
        <source>a time such as &quot;12:00:00&quot; or &quot;7-00:00:00&quot;</source>
        <translation>czas, np. &quot;12:00:00&quot; lub &quot;7-00:00:00&quot;</translation>
    </message>
    <message>
        <source>a date and time such as 2027-01-15T08:00:00Z</source>
        <translation>data z godziną, np. 2027-01-15T08:00:00Z</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>lista, np. [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>„%1” musi być tabelą.</translation>
    </message>
    <message>
        <source>This file is for a newer Slipway.</source>
        <translation>Ten plik jest dla nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>A key may have at most 200 parts.</source>
        <translation>Klucz może mieć najwyżej 200 części.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>„%1” musi mieć jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>There are more than %L1 files there, which is the limit.</source>
        <translation>Liczba plików przekracza tam limit, który wynosi %L1.</translation>
    </message>
    <message>
        <source>You have no scratch folder in any of the usual places.</source>
        <translation>Nie masz folderu scratch w żadnym z typowych miejsc.</translation>
    </message>
    <message>
        <source>Type its path above.</source>
        <translation>Wpisz jego ścieżkę powyżej.</translation>
    </message>
    <message>
        <source>This site&apos;s is %1, which you may have to make.</source>
        <translation>W tym ośrodku jest to %1; być może trzeba go utworzyć.</translation>
    </message>
    <message>
        <source>Not all of the file arrived.</source>
        <translation>Plik nie dotarł w całości.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 już istnieje.</translation>
    </message>
    <message>
        <source>Name the file or folder to delete.</source>
        <translation>Podaj plik lub folder do usunięcia.</translation>
    </message>
    <message>
        <source>%1 holds nothing that Slipway can read.</source>
        <translation>%1 nie zawiera niczego, co Slipway umie odczytać.</translation>
    </message>
    <message>
        <source>It reads a snapshot, slurm.conf, the output of scontrol show, that of sinfo, squeue and sacct with its header line, and that of qstat, pbsnodes, qhost and qacct.</source>
        <translation>Odczytuje migawkę, slurm.conf, wynik scontrol show, wynik sinfo, squeue i sacct z wierszem nagłówka oraz wynik qstat, pbsnodes, qhost i qacct.</translation>
    </message>
    <message>
        <source>Skipped %1: its content is not recognised</source>
        <translation>Pominięto %1: nie rozpoznano zawartości</translation>
    </message>
    <message>
        <source>This simulated cluster was saved by a newer Slipway.</source>
        <translation>Ten symulowany klaster zapisano w nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>The saved state of this simulated cluster is damaged.</source>
        <translation>Zapisany stan tego symulowanego klastra jest uszkodzony.</translation>
    </message>
    <message>
        <source>It has not been changed.</source>
        <translation>Nie został zmieniony.</translation>
    </message>
    <message>
        <source>A simulation needs both the cluster&apos;s nodes and its partitions.</source>
        <translation>Symulacja wymaga zarówno węzłów klastra, jak i jego partycji.</translation>
    </message>
    <message>
        <source>Save the output of scontrol show node and of scontrol show partition in one folder.</source>
        <translation>Zapisz wyniki scontrol show node i scontrol show partition w jednym folderze.</translation>
    </message>
    <message>
        <source>This cluster cannot be simulated: %1.</source>
        <translation>Tego klastra nie można zasymulować: %1.</translation>
    </message>
    <message>
        <source>A simulated cluster reads only #SBATCH directives, and this script has others.</source>
        <translation>Symulowany klaster czyta tylko dyrektywy #SBATCH, a ten skrypt ma inne.</translation>
    </message>
    <message>
        <source>The clock moves at most a year at a time.</source>
        <translation>Zegar można przesunąć naraz najwyżej o rok.</translation>
    </message>
    <message>
        <source>simulated output</source>
        <translation>symulowane wyjście</translation>
    </message>
    <message>
        <source>Job %1 is another user&apos;s.</source>
        <translation>Zadanie %1 należy do innego użytkownika.</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Nie ma zadania %1.</translation>
    </message>
    <message>
        <source>Job %1 has already finished.</source>
        <translation>Zadanie %1 już się zakończyło.</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>Zadanie %1 już nie czeka.</translation>
    </message>
    <message>
        <source>There is no node %1.</source>
        <translation>Nie ma węzła %1.</translation>
    </message>
    <message>
        <source>Ended with exit code %1.</source>
        <translation>Zakończone z kodem wyjścia %1.</translation>
    </message>
    <message>
        <source>Killed at its time limit.</source>
        <translation>Przerwane po osiągnięciu limitu czasu.</translation>
    </message>
    <message>
        <source>Killed for using more memory than it asked for.</source>
        <translation>Przerwane, bo użyło więcej pamięci, niż zamówiło.</translation>
    </message>
    <message>
        <source>Killed when its node failed.</source>
        <translation>Przerwane przez awarię węzła.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowane.</translation>
    </message>
    <message>
        <source>This job is simulated: its commands are not run.</source>
        <translation>To zadanie jest symulowane: jego polecenia nie są wykonywane.</translation>
    </message>
    <message>
        <source>Not simulated: %1</source>
        <translation>Poza symulacją: %1</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Uruchomione na %1.</translation>
    </message>
    <message>
        <source>Using %1 of memory.</source>
        <translation>Używa %1 pamięci.</translation>
    </message>
    <message>
        <source>The snapshot is damaged or cut short: %1.</source>
        <translation>Migawka jest uszkodzona lub ucięta: %1.</translation>
    </message>
    <message>
        <source>The snapshot is from a newer Slipway.</source>
        <translation>Migawka pochodzi z nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>Write the time as minutes, hours:minutes:seconds or days-hours.</source>
        <translation>Podaj czas jako minuty, godziny:minuty:sekundy lub dni-godziny.</translation>
    </message>
    <message>
        <source>Move a simulated cluster&apos;s clock forward.</source>
        <translation>Przesuń zegar symulowanego klastra do przodu.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Poprawka: %1</translation>
    </message>
    <message>
        <source>No problems found in %1.</source>
        <translation>%1: nie znaleziono problemów.</translation>
    </message>
    <message>
        <source>Nodes that match: %1</source>
        <translation>Pasujące węzły: %1</translation>
    </message>
    <message>
        <source>There is room for it now.</source>
        <translation>Jest teraz na nie miejsce.</translation>
    </message>
    <message>
        <source>There is no room for it now.</source>
        <translation>Nie ma teraz na nie miejsca.</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Błędy: %1</translation>
    </message>
    <message>
        <source>Find what is wrong with a job script, without submitting it.</source>
        <translation>Znajdź błędy w skrypcie zadania, nie zlecając go.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAZWA</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>RODZAJ</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>OPIS</translation>
    </message>
    <message>
        <source>List the names that --cluster takes.</source>
        <translation>Wypisz nazwy, które przyjmuje --cluster.</translation>
    </message>
    <message>
        <source>Name a cluster with --cluster, --ssh, --local or --from.</source>
        <translation>Wskaż klaster opcją --cluster, --ssh, --local lub --from.</translation>
    </message>
    <message>
        <source>--cluster speed is a simulated one that needs no account.</source>
        <translation>--cluster speed to klaster symulowany, który nie wymaga konta.</translation>
    </message>
    <message>
        <source>Cancel pending or running jobs.</source>
        <translation>Zakończ zadania, oczekujące lub działające.</translation>
    </message>
    <message>
        <source>Hold pending jobs.</source>
        <translation>Wstrzymaj start oczekujących zadań.</translation>
    </message>
    <message>
        <source>Release held jobs.</source>
        <translation>Zwolnij wstrzymane zadania.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 przyjmuje jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>Rewrite a job script for another scheduler.</source>
        <translation>Przepisz skrypt zadania na inny system kolejkowy.</translation>
    </message>
    <message>
        <source>The scheduler to write for: %1.</source>
        <translation>Docelowy system kolejkowy: %1.</translation>
    </message>
    <message>
        <source>The script&apos;s own scheduler, if its directives do not tell.</source>
        <translation>System kolejkowy skryptu, jeśli nie wynika z dyrektyw.</translation>
    </message>
    <message>
        <source>Use what is stored, without asking the cluster.</source>
        <translation>Użyj zapisanych danych, nie pytając klastra.</translation>
    </message>
    <message>
        <source>--offline shows what is stored.</source>
        <translation>--offline pokazuje zapisane dane.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STAN</translation>
    </message>
    <message>
        <source>SUBMITTED</source>
        <translation>ZLECONO</translation>
    </message>
    <message>
        <source>ELAPSED</source>
        <translation>CZAS</translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>PAMIĘĆ</translation>
    </message>
    <message>
        <source>PEAK</source>
        <translation>SZCZYT</translation>
    </message>
    <message>
        <source>PEAK FROM</source>
        <translation>ŹRÓDŁO SZCZYTU</translation>
    </message>
    <message>
        <source>Jobs imported: %L1. The History page lists them as %2.
</source>
        <translation>Zaimportowane zadania: %L1. Strona Historia pokazuje je jako %2.
</translation>
    </message>
    <message>
        <source>The history has no job named &quot;%1&quot;.</source>
        <translation>W historii nie ma zadania o nazwie „%1”.</translation>
    </message>
    <message>
        <source>RESOURCE</source>
        <translation>ZASÓB</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>ZADANIA</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGUŁA</translation>
    </message>
    <message>
        <source>RESERVED SAVED</source>
        <translation>MNIEJ REZERWACJI</translation>
    </message>
    <message>
        <source>UNUSED SAVED</source>
        <translation>MNIEJ NIEUŻYTYCH</translation>
    </message>
    <message>
        <source>JOBS KILLED</source>
        <translation>PRZERWANE ZADANIA</translation>
    </message>
    <message>
        <source>CORE-HOURS KILLED</source>
        <translation>STRACONE RDZENIOGODZ.</translation>
    </message>
    <message>
        <source>List your past jobs, with the memory that they asked for and used.</source>
        <translation>Wypisz swoje dawne zadania z pamięcią zamówioną i użytą.</translation>
    </message>
    <message>
        <source>Leave out the jobs that ended before this date.</source>
        <translation>Pomiń zadania zakończone przed tą datą.</translation>
    </message>
    <message>
        <source>Keep saved accounting, or an SWF log, for the History page.</source>
        <translation>Zachowaj zapisane dane rozliczeniowe lub dziennik SWF dla strony Historia.</translation>
    </message>
    <message>
        <source>Suggest requests from the earlier runs of each job name.</source>
        <translation>Doradź, co zamówić, na podstawie wcześniejszych przebiegów zadań o tej samej nazwie.</translation>
    </message>
    <message>
        <source>Show how much those suggestions would have saved, and how many jobs they would have killed.</source>
        <translation>Pokaż, co te rady by zaoszczędziły, a co przerwały.</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>UŻYTKOWNIK</translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation>PARTYCJA</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>LIMIT</translation>
    </message>
    <message>
        <source>NODES OR REASON</source>
        <translation>WĘZŁY LUB POWÓD</translation>
    </message>
    <message>
        <source>List your jobs, with those that finished recently.</source>
        <translation>Wypisz swoje zadania, także niedawno zakończone.</translation>
    </message>
    <message>
        <source>List other users&apos; active jobs too.</source>
        <translation>Wypisz też aktywne zadania innych użytkowników.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 przekracza limit %2.</translation>
    </message>
    <message>
        <source>Without --json it is printed whole.</source>
        <translation>Bez --json plik jest wypisywany w całości.</translation>
    </message>
    <message>
        <source>Job %1 has not started, so it has no output.</source>
        <translation>Zadanie %1 jeszcze nie ruszyło, więc nie ma wyjścia.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 nie istnieje.</translation>
    </message>
    <message>
        <source>Print a job&apos;s output.</source>
        <translation>Wypisz wyjście zadania.</translation>
    </message>
    <message>
        <source>Go on printing until the job has ended.</source>
        <translation>Wypisuj dalej aż do końca zadania.</translation>
    </message>
    <message>
        <source>Print its standard error instead.</source>
        <translation>Zamiast tego wypisz plik jego błędów.</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.

Commands:</source>
        <translation>Zlecaj i śledź zadania na klastrze obliczeniowym, prawdziwym lub symulowanym.

Polecenia:</translation>
    </message>
    <message>
        <source>

SOURCE is one of --cluster, --ssh, --local and --from.</source>
        <translation>

SOURCE to jedna z opcji --cluster, --ssh, --local i --from.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>Wypisz JSON zamiast tabeli.</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Podaj polecenie.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Nie ma polecenia „%1”.</translation>
    </message>
    <message>
        <source>The number of arguments is wrong.</source>
        <translation>Nieprawidłowa liczba argumentów.</translation>
    </message>
    <message>
        <source>Usage: slipway-cli %1 %2</source>
        <translation>Użycie: slipway-cli %1 %2</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>WĘZEŁ</translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation>PARTYCJE</translation>
    </message>
    <message>
        <source>FEATURES</source>
        <translation>CECHY</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>POWÓD</translation>
    </message>
    <message>
        <source>List the nodes and what is allocated on them.</source>
        <translation>Wypisz węzły i przydzielone na nich zasoby.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>Nie udało się zapisać całego wyjścia.</translation>
    </message>
    <message>
        <source>The time of saved output that has no clock, as ISO 8601.</source>
        <translation>Czas zapisanych danych, które go nie podają, w formacie ISO 8601.</translation>
    </message>
    <message>
        <source>Use the last snapshot that the app saw, without asking the cluster.</source>
        <translation>Użyj ostatniej migawki widzianej przez aplikację, nie pytając klastra.</translation>
    </message>
    <message>
        <source>--now goes only with --from.</source>
        <translation>--now działa tylko z --from.</translation>
    </message>
    <message>
        <source>STARTS IN</source>
        <translation>START ZA</translation>
    </message>
    <message>
        <source>SCHEDULER SAYS</source>
        <translation>WG SYSTEMU</translation>
    </message>
    <message>
        <source>--parallel takes a number from 0 to 1.</source>
        <translation>--parallel przyjmuje liczbę od 0 do 1.</translation>
    </message>
    <message>
        <source>--runtime takes a time such as 90 or 1:30:00.</source>
        <translation>--runtime przyjmuje czas, np. 90 lub 1:30:00.</translation>
    </message>
    <message>
        <source>MEAN ERROR</source>
        <translation>ŚREDNI BŁĄD</translation>
    </message>
    <message>
        <source>MEDIAN ERROR</source>
        <translation>MEDIANA BŁĘDU</translation>
    </message>
    <message>
        <source>IN RANGE</source>
        <translation>W ZAKRESIE</translation>
    </message>
    <message>
        <source>Say when each waiting job is likely to start and finish.</source>
        <translation>Podaj, kiedy każde oczekujące zadanie zapewne ruszy i się skończy.</translation>
    </message>
    <message>
        <source>Find the fastest way to run a job.</source>
        <translation>Znajdź najszybszy sposób wykonania zadania.</translation>
    </message>
    <message>
        <source>How long it takes with the cores that it asks for.</source>
        <translation>Ile trwa na rdzeniach, które zamawia.</translation>
    </message>
    <message>
        <source>Its parallel fraction, from 0 to 1.</source>
        <translation>Część pracy wykonywana równolegle, od 0 do 1.</translation>
    </message>
    <message>
        <source>Print the cluster as a TOML profile, to edit and simulate.</source>
        <translation>Wypisz klaster jako profil TOML, do edycji i symulacji.</translation>
    </message>
    <message>
        <source>The workload does not say what machine it ran on; only a log&apos;s MaxProcs line does.</source>
        <translation>Obciążenie nie określa, na jakiej maszynie działało; podaje to tylko wiersz MaxProcs dziennika.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pominięte</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Średnie oczekiwanie</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Mean bounded slowdown</source>
        <translation>Średnie ograniczone spowolnienie</translation>
    </message>
    <message>
        <source>Makespan</source>
        <translation>Łączny czas</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Wykorzystanie</translation>
    </message>
    <message>
        <source>--policy must be one of: %1.</source>
        <translation>--policy musi mieć jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>Replay a workload under a scheduling policy.</source>
        <translation>Odtwórz obciążenie przy danej polityce szeregowania.</translation>
    </message>
    <message>
        <source>One of: %1. The last is the default.</source>
        <translation>Jedna z wartości: %1. Ostatnia jest domyślna.</translation>
    </message>
    <message>
        <source>Write each job&apos;s start to this file.</source>
        <translation>Zapisz czas startu każdego zadania do tego pliku.</translation>
    </message>
    <message>
        <source>Save the cluster&apos;s nodes and jobs to one file, which --from opens.</source>
        <translation>Zapisz węzły i zadania klastra do jednego pliku, który otworzy --from.</translation>
    </message>
    <message>
        <source>The job has not been found yet, but it may still appear.</source>
        <translation>Zadania jeszcze nie znaleziono, ale wciąż może się pojawić.</translation>
    </message>
    <message>
        <source>Before you submit it again, run the jobs command, which goes on looking.</source>
        <translation>Zanim zlecisz je ponownie, uruchom polecenie jobs, które szuka dalej.</translation>
    </message>
    <message>
        <source>Submit a job script, and print the job&apos;s id.</source>
        <translation>Zleć skrypt zadania i wypisz identyfikator zadania.</translation>
    </message>
    <message>
        <source>%1 has not been seen before. Its %2 key has the fingerprint
  %3
Type %4 to trust it:</source>
        <translation>Host %1 nie jest jeszcze znany. Jego klucz %2 ma odcisk
  %3
Wpisz %4, aby mu zaufać:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an array such as %2 or %3.</source>
        <translation>„%1” nie jest tablicą zadań, taką jak %2 lub %3.</translation>
    </message>
    <message>
        <source>An array&apos;s indices may not pass %L1.</source>
        <translation>Indeksy tablicy zadań nie mogą przekraczać %L1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or a fraction. Write it without the separator.</source>
        <translation>„%1” może oznaczać tysiące albo ułamek. Zapisz to bez separatora.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost digits. Format the column as a number and save it again.</source>
        <translation>W „%1” utracono cyfry. Sformatuj kolumnę jako liczbę i zapisz ponownie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it as year-month-day.</source>
        <translation>W „%1” pierwszy może być dzień albo miesiąc. Zapisz to jako rok-miesiąc-dzień.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number of seconds nor hours:minutes:seconds.</source>
        <translation>„%1” to ani liczba sekund, ani godziny:minuty:sekundy.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number of seconds nor a date such as 2027-01-15 08:00:00.</source>
        <translation>„%1” to ani liczba sekund, ani data, taka jak 2027-01-15 08:00:00.</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a pattern for QDateTime</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <comment>a pattern for QDateTime</comment>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <comment>a pattern for QDateTime</comment>
        <translation>d MMM HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM, HH:mm</source>
        <comment>a pattern for QDateTime</comment>
        <translation>ddd d MMM, HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM, HH:mm:ss</source>
        <comment>a pattern for QDateTime</comment>
        <translation>ddd d MMM, HH:mm:ss</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Nie można odczytać %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host list such as node[01-04,07].</source>
        <translation>„%1” nie jest listą hostów, taką jak node[01-04,07].</translation>
    </message>
    <message>
        <source>The host list &quot;%1&quot; names more than %2 hosts.</source>
        <translation>Lista hostów „%1” przekracza limit liczby hostów (%2).</translation>
    </message>
    <message>
        <source>The host list &quot;%1&quot; has a name of more than %2 characters.</source>
        <translation>Nazwa na liście hostów „%1” przekracza limit liczby znaków (%2).</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Oczekuje</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Wstrzymane</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Działa</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Zawieszone</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Ukończone</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nieudane</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Anulowane</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Brak pamięci</translation>
    </message>
    <message>
        <source>Node failure</source>
        <translation>Awaria węzła</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Wywłaszczone</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nieznany</translation>
    </message>
    <message>
        <source>A node may have at most %L1 GPUs.</source>
        <translation>Węzeł może mieć najwyżej %L1 GPU.</translation>
    </message>
    <message>
        <source>The host lists together name more than %L1 hosts.</source>
        <translation>Listy hostów łącznie przekraczają limit liczby hostów (%L1).</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Wolny</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Częściowo zajęty</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Przydzielony</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>Wygaszany</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Wygaszony</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Niedostępny</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as user@login.example.edu:22.</source>
        <translation>„%1” nie jest adresem, takim jak user@login.example.edu:22.</translation>
    </message>
    <message>
        <source>%L1 MiB</source>
        <translation>%L1 MiB</translation>
    </message>
    <message>
        <source>%L1 TiB</source>
        <translation>%L1 TiB</translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation>%L1 GiB</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>$%1 is another scheduler&apos;s variable, which %2 does not set.</source>
        <translation>$%1 to zmienna innego systemu kolejkowego, której %2 nie ustawia.</translation>
    </message>
    <message>
        <source>Use $%1</source>
        <translation>Użyj $%1</translation>
    </message>
    <message>
        <source>Only the minimum number of slots in -pe %1 is kept.</source>
        <translation>Z -pe %1 zachowano tylko najmniejszą liczbę slotów.</translation>
    </message>
    <message>
        <source>the account %1</source>
        <translation>konto %1</translation>
    </message>
    <message>
        <source>the QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>the GPU model %1</source>
        <translation>model GPU %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n węzeł</numerusform>
            <numerusform>%n węzły</numerusform>
            <numerusform>%n węzłów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s), wherever the parallel environment puts them</source>
        <translation>
            <numerusform>%n slot, rozmieszczony przez środowisko równoległe</numerusform>
            <numerusform>%n sloty, rozmieszczone przez środowisko równoległe</numerusform>
            <numerusform>%n slotów, rozmieszczonych przez środowisko równoległe</numerusform>
        </translation>
    </message>
    <message>
        <source>a signal before the time limit, without a longer limit</source>
        <translation>sygnał przed limitem czasu, bez wydłużania limitu</translation>
    </message>
    <message>
        <source>a time of day without a date</source>
        <translation>godzina bez daty</translation>
    </message>
    <message>
        <source>task 0</source>
        <translation>podzadanie 0</translation>
    </message>
    <message>
        <source>to wait for its end, however it ends</source>
        <translation>czekanie na jego koniec, bez względu na wynik</translation>
    </message>
    <message>
        <source>the file name %1</source>
        <translation>nazwa pliku %1</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s accounting cannot be read here: %1</source>
        <translation>Nie można tu odczytać danych rozliczeniowych Grid Engine: %1</translation>
    </message>
    <message>
        <source>The history holds only the jobs that Slipway has watched.</source>
        <translation>Historia zawiera tylko zadania, które Slipway obserwował.</translation>
    </message>
    <message>
        <source>Grid Engine knew no job %1.</source>
        <translation>Grid Engine nie znał zadania %1.</translation>
    </message>
    <message>
        <source>GPUs or features on any number of nodes</source>
        <translation>GPU lub cechy na dowolnej liczbie węzłów</translation>
    </message>
    <message>
        <source>any node but %1</source>
        <translation>dowolny węzeł oprócz %1</translation>
    </message>
    <message>
        <source>a signal before the time limit</source>
        <translation>sygnał przed limitem czasu</translation>
    </message>
    <message>
        <source>a working folder for a script that is not a shell script</source>
        <translation>folder startowy dla skryptu, który nie jest skryptem powłoki</translation>
    </message>
    <message>
        <source>This PBS server keeps no history of jobs.</source>
        <translation>Ten serwer PBS nie przechowuje historii zadań.</translation>
    </message>
    <message>
        <source>%1 keeps a job&apos;s output on its node until the job ends, unless the script has the directive -k %2.</source>
        <translation>%1 trzyma wyjście zadania na jego węźle aż do końca zadania, chyba że skrypt ma dyrektywę -k %2.</translation>
    </message>
    <message>
        <source>Only PBS Pro has place=%1.</source>
        <translation>Tylko PBS Pro ma place=%1.</translation>
    </message>
    <message>
        <source>The job&apos;s parts differ in size. Their totals are kept, and spread evenly.</source>
        <translation>Części zadania różnią się wielkością. Sumy zachowano i rozłożono równo.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>JSON jest uszkodzony: %1.</translation>
    </message>
    <message>
        <source>PBS sometimes prints JSON that is not valid. Save the output without -F json.</source>
        <translation>PBS czasem wypisuje niepoprawny JSON. Zapisz wynik bez -F json.</translation>
    </message>
    <message>
        <source>Torque&apos;s accounting logs cannot be read from your account.</source>
        <translation>Z twojego konta nie można odczytać dzienników rozliczeniowych Torque.</translation>
    </message>
    <message>
        <source>The history holds only the jobs that Slipway has watched. The cluster&apos;s staff can give you your lines of the logs to import.</source>
        <translation>Historia zawiera tylko zadania, które Slipway obserwował. Administratorzy klastra mogą dać ci twoje wiersze dzienników do zaimportowania.</translation>
    </message>
    <message>
        <source>The quote %1 is never closed.</source>
        <translation>Cudzysłów %1 nie został zamknięty.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Nie ma opcji %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an option nor its value.</source>
        <translation>„%1” nie jest ani opcją, ani jej wartością.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 wymaga wartości.</translation>
    </message>
    <message>
        <source>%1 has no way to ask for %2.</source>
        <translation>W %1 nie da się tego zamówić: %2.</translation>
    </message>
    <message>
        <source>%1 has no way to ask for %2. The nearest is %3.</source>
        <translation>W %1 nie da się tego zamówić: %2. Najbliższy odpowiednik: %3.</translation>
    </message>
    <message>
        <source>the comment &quot;%1&quot;</source>
        <translation>komentarz „%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, because of its %2</source>
        <translation>„%1”, z powodu znaku %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %n node(s)</source>
        <translation>
            <numerusform>od %1 do %n węzła</numerusform>
            <numerusform>od %1 do %n węzłów</numerusform>
            <numerusform>od %1 do %n węzłów</numerusform>
        </translation>
    </message>
    <message>
        <source>all of a node&apos;s memory</source>
        <translation>cała pamięć węzła</translation>
    </message>
    <message>
        <source>a delay after submission</source>
        <translation>opóźnienie po zleceniu</translation>
    </message>
    <message>
        <source>one job of a name at a time</source>
        <translation>jedno zadanie o danej nazwie naraz</translation>
    </message>
    <message>
        <source>mail at &quot;%1&quot;</source>
        <translation>e-mail przy „%1”</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot;</source>
        <translation>nazwa „%1”</translation>
    </message>
    <message>
        <source>the choice of features %1</source>
        <translation>wybór cech %1</translation>
    </message>
    <message>
        <source>the nodes %1 among others</source>
        <translation>węzły %1 wraz z innymi</translation>
    </message>
    <message>
        <source>the unevenly spaced tasks %1</source>
        <translation>podzadania %1 w nierównych odstępach</translation>
    </message>
    <message>
        <source>%1 refuses a comment after a directive.</source>
        <translation>%1 nie przyjmuje komentarza po dyrektywie.</translation>
    </message>
    <message>
        <source>Put it above</source>
        <translation>Przenieś nad dyrektywę</translation>
    </message>
    <message>
        <source>%1 is another scheduler&apos;s directive, which %2 ignores.</source>
        <translation>%1 to dyrektywa innego systemu kolejkowego, którą %2 ignoruje.</translation>
    </message>
    <message>
        <source>This directive is ignored, because it is indented.</source>
        <translation>Ta dyrektywa jest ignorowana, bo ma wcięcie.</translation>
    </message>
    <message>
        <source>Make it a directive</source>
        <translation>Zmień w dyrektywę</translation>
    </message>
    <message>
        <source>This directive is ignored, because it comes after the first command, on line %1.</source>
        <translation>Ta dyrektywa jest ignorowana, bo występuje po pierwszym poleceniu z wiersza %1.</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Przenieś wyżej</translation>
    </message>
    <message>
        <source>Only Slurm has srun. Use mpiexec.</source>
        <translation>Tylko Slurm ma srun. Użyj mpiexec.</translation>
    </message>
    <message>
        <source>The job will start in your home folder, not in the one that you submit it from.</source>
        <translation>Zadanie ruszy w twoim folderze domowym, a nie w tym, z którego je zlecasz.</translation>
    </message>
    <message>
        <source>Start where it is submitted</source>
        <translation>Zacznij w folderze zlecenia</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for %2.</source>
        <translation>„%1” nie jest poprawną wartością dla %2.</translation>
    </message>
    <message>
        <source>The value of %1 may not hold a line break or a tab.</source>
        <translation>Wartość %1 nie może zawierać końca wiersza ani tabulatora.</translation>
    </message>
    <message>
        <source>Name only resources and features that this cluster has.</source>
        <translation>Podaj tylko zasoby i cechy, które ten klaster ma.</translation>
    </message>
    <message>
        <source>Ask for less time, or choose a queue that allows more.</source>
        <translation>Zamów mniej czasu albo wybierz kolejkę, która pozwala na więcej.</translation>
    </message>
    <message>
        <source>Ask for less memory, or choose a queue with larger nodes.</source>
        <translation>Zamów mniej pamięci albo wybierz kolejkę z większymi węzłami.</translation>
    </message>
    <message>
        <source>Ask for a number of GPUs that the queue&apos;s nodes have.</source>
        <translation>Zamów tyle GPU, ile mają węzły tej kolejki.</translation>
    </message>
    <message>
        <source>Name a parallel environment that this cluster has.</source>
        <translation>Podaj środowisko równoległe, które ten klaster ma.</translation>
    </message>
    <message>
        <source>Ask for fewer cores, or choose a queue with larger nodes.</source>
        <translation>Zamów mniej rdzeni albo wybierz kolejkę z większymi węzłami.</translation>
    </message>
    <message>
        <source>Write the array as first-last, within the size that the cluster allows.</source>
        <translation>Zapisz tablicę jako pierwszy-ostatni, w rozmiarze dozwolonym na klastrze.</translation>
    </message>
    <message>
        <source>The queue does not allow, or its nodes do not have, that many cores, nodes, hours or that much memory. Ask for less, or choose another queue.</source>
        <translation>Kolejka nie pozwala na tyle rdzeni, węzłów, godzin lub pamięci albo jej węzły tyle nie mają. Zamów mniej albo wybierz inną kolejkę.</translation>
    </message>
    <message>
        <source>Choose one of your accounts that may use this queue.</source>
        <translation>Wybierz jedno ze swoich kont, które ma dostęp do tej kolejki.</translation>
    </message>
    <message>
        <source>Choose a queue that exists and that you may use.</source>
        <translation>Wybierz istniejącą kolejkę, do której masz dostęp.</translation>
    </message>
    <message>
        <source>Depend only on jobs that the scheduler still knows.</source>
        <translation>Ustawiaj zależności tylko od zadań, które system kolejkowy jeszcze zna.</translation>
    </message>
    <message>
        <source>Use only letters, digits, dots, dashes and underscores, and start with a letter.</source>
        <translation>Używaj tylko liter, cyfr, kropek, łączników i podkreśleń, a zacznij od litery.</translation>
    </message>
    <message>
        <source>No job was queued. Change the request and submit it again.</source>
        <translation>Żadne zadanie nie trafiło do kolejki. Zmień zamówienie i zleć je ponownie.</translation>
    </message>
    <message>
        <source>qsub gave no job id.</source>
        <translation>qsub nie podał identyfikatora zadania.</translation>
    </message>
    <message>
        <source>%1 cannot start nvidia-smi inside a running job.</source>
        <translation>%1 nie potrafi uruchomić nvidia-smi w działającym zadaniu.</translation>
    </message>
    <message>
        <source>Run it from the job&apos;s own script.</source>
        <translation>Uruchom to ze skryptu samego zadania.</translation>
    </message>
    <message>
        <source>%1 accounts for a job as a whole, so there are no steps.</source>
        <translation>%1 rozlicza zadanie jako całość, więc nie ma kroków.</translation>
    </message>
    <message>
        <source>%1 did not answer: %2</source>
        <translation>%1 nie odpowiedział: %2</translation>
    </message>
    <message>
        <source>%1 knows no job %2.</source>
        <translation>%1 nie zna zadania %2.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Zagnieżdżenie elementów jest głębsze niż %1.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>XML jest uszkodzony w wierszu %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a job id.</source>
        <translation>„%1” nie jest identyfikatorem zadania.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>Include is nested more than %1 deep.</source>
        <translation>Zagnieżdżenie Include jest głębsze niż %1.</translation>
    </message>
    <message>
        <source>More than %1 files are included.</source>
        <translation>Liczba dołączonych plików przekracza %1.</translation>
    </message>
    <message>
        <source>The included file %1 is missing.</source>
        <translation>Brakuje dołączanego pliku %1.</translation>
    </message>
    <message>
        <source>A directive starts with #. Without it, this line is run as a command.</source>
        <translation>Dyrektywa zaczyna się od #. Bez tego ten wiersz jest wykonywany jako polecenie.</translation>
    </message>
    <message>
        <source>Add the #</source>
        <translation>Dodaj #</translation>
    </message>
    <message>
        <source>With a space after the #, this directive is only a comment.</source>
        <translation>Ze spacją po # ta dyrektywa jest tylko komentarzem.</translation>
    </message>
    <message>
        <source>#%1 is only a comment. A directive starts with #SBATCH.</source>
        <translation>#%1 to tylko komentarz. Dyrektywa zaczyna się od #SBATCH.</translation>
    </message>
    <message>
        <source>This is a Grid Engine directive, which Slurm ignores. Use #SBATCH.</source>
        <translation>To dyrektywa Grid Engine, którą Slurm ignoruje. Użyj #SBATCH.</translation>
    </message>
    <message>
        <source>#%1 is another scheduler&apos;s directive. sbatch obeys some of them and ignores the rest, so use #SBATCH.</source>
        <translation>#%1 to dyrektywa innego systemu kolejkowego. sbatch część z nich uwzględnia, a resztę ignoruje, więc użyj #SBATCH.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Usuń wiersz</translation>
    </message>
    <message>
        <source>Slurm sets $%1 only if the job has --%2.</source>
        <translation>Slurm ustawia $%1 tylko wtedy, gdy zadanie ma --%2.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds, or days-hours:minutes:seconds.</source>
        <translation>Wpisz godziny:minuty:sekundy lub dni-godziny:minuty:sekundy.</translation>
    </message>
    <message>
        <source>Write a whole number and M, G or T, such as 4G.</source>
        <translation>Wpisz liczbę całkowitą oraz M, G lub T, np. 4G.</translation>
    </message>
    <message>
        <source>--mail-type takes BEGIN, END, FAIL or ALL, with commas between them.</source>
        <translation>--mail-type przyjmuje BEGIN, END, FAIL lub ALL, rozdzielone przecinkami.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Zmień na %1</translation>
    </message>
    <message>
        <source>--%1 needs two dashes. With one, sbatch reads it as -%2.</source>
        <translation>--%1 wymaga dwóch łączników. Z jednym sbatch czyta to jako -%2.</translation>
    </message>
    <message>
        <source>Add the dash</source>
        <translation>Dodaj łącznik</translation>
    </message>
    <message>
        <source>sbatch has no option --%1, and refuses the job unless the site has added it.</source>
        <translation>sbatch nie ma opcji --%1 i odrzuci zadanie, chyba że ośrodek ją dodał.</translation>
    </message>
    <message>
        <source>sbatch has no option --%1. Did you mean --%2?</source>
        <translation>sbatch nie ma opcji --%1. Czy chodzi o --%2?</translation>
    </message>
    <message>
        <source>This --%1 has no effect, since line %2 gives it again.</source>
        <translation>Ta opcja --%1 nie działa, bo wiersz %2 podaje ją ponownie.</translation>
    </message>
    <message>
        <source>%1 is minutes:seconds, so the job gets %2. For hours:minutes, write %1:00.</source>
        <translation>%1 to minuty:sekundy, więc zadanie dostanie %2. Jeśli chodzi o godziny:minuty, wpisz %1:00.</translation>
    </message>
    <message>
        <source>Without a unit this is %1 MiB, not GiB.</source>
        <translation>Bez jednostki to %1 MiB, a nie GiB.</translation>
    </message>
    <message>
        <source>Variables are not expanded in #SBATCH lines, so %1 stays as it is written.</source>
        <translation>Zmienne w wierszach #SBATCH nie są rozwijane, więc %1 pozostanie bez zmian.</translation>
    </message>
    <message>
        <source>Use its value instead.</source>
        <translation>Wpisz wartość wprost.</translation>
    </message>
    <message>
        <source>In a file&apos;s name, Slurm fills in %1.</source>
        <translation>W nazwie pliku Slurm podstawia %1.</translation>
    </message>
    <message>
        <source>GPUs per task need a number of tasks.</source>
        <translation>GPU na proces wymagają podania liczby procesów.</translation>
    </message>
    <message>
        <source>Ask for one task</source>
        <translation>Zamów jeden proces</translation>
    </message>
    <message>
        <source>nvidia-smi gave no measurement inside the job.</source>
        <translation>nvidia-smi nie zwrócił pomiaru wewnątrz zadania.</translation>
    </message>
    <message>
        <source>it has no job id</source>
        <translation>nie ma identyfikatora zadania</translation>
    </message>
    <message numerus="yes">
        <source>it has %n field(s), and the header has %1</source>
        <translation>
            <numerusform>ma %n pole, a nagłówek %1</numerusform>
            <numerusform>ma %n pola, a nagłówek %1</numerusform>
            <numerusform>ma %n pól, a nagłówek %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>Pominięto wiersz %1: %2</translation>
    </message>
    <message>
        <source>Slurm did not answer: %1</source>
        <translation>Slurm nie odpowiedział: %1</translation>
    </message>
    <message>
        <source>Slurm knows no job %1.</source>
        <translation>Slurm nie zna zadania %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option.</source>
        <translation>„%1” nie jest opcją.</translation>
    </message>
    <message>
        <source>--%1 could mean any of --%2.</source>
        <translation>--%1 może oznaczać dowolną z opcji --%2.</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 nie przyjmuje wartości.</translation>
    </message>
    <message>
        <source>There is no option -%1.</source>
        <translation>Nie ma opcji -%1.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 wymaga wartości.</translation>
    </message>
    <message>
        <source>Slurm&apos;s answer is incomplete.</source>
        <translation>Odpowiedź Slurma jest niepełna.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for --%2.</source>
        <translation>„%1” nie jest poprawną wartością dla --%2.</translation>
    </message>
    <message>
        <source>Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given.</source>
        <translation>Można podać tylko jedną z opcji --mem, --mem-per-cpu i --mem-per-gpu.</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>Nie ma opcji --%1.</translation>
    </message>
    <message>
        <source>it has no CPU count</source>
        <translation>nie ma liczby CPU</translation>
    </message>
    <message>
        <source>its times are not full dates</source>
        <translation>jego czasy nie są pełnymi datami</translation>
    </message>
    <message>
        <source>it has no state</source>
        <translation>nie ma stanu</translation>
    </message>
    <message>
        <source>Skipped %1=%2: %3</source>
        <translation>Pominięto %1=%2: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Slurm setting that Slipway simulates.</source>
        <translation>„%1” nie jest ustawieniem Slurma, które Slipway symuluje.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;.</source>
        <translation>%1 musi być liczbą całkowitą, a nie „%2”.</translation>
    </message>
    <message>
        <source>%1 must be a time such as 7-00:00:00, not &quot;%2&quot;.</source>
        <translation>%1 musi być czasem, np. 7-00:00:00, a nie „%2”.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a valid number for %1.</source>
        <translation>„%2” nie jest poprawną liczbą dla %1.</translation>
    </message>
    <message>
        <source>No NodeName line defines %1.</source>
        <translation>Żaden wiersz NodeName nie definiuje %1.</translation>
    </message>
    <message>
        <source>A dependency needs a job id, and &quot;%1&quot; is not one.</source>
        <translation>Slurm czeka na zadanie według numeru, a „%1” nie jest numerem.</translation>
    </message>
    <message>
        <source>The shell must be a full path on one line, such as /bin/bash.</source>
        <translation>Powłokę trzeba podać jako pełną ścieżkę w jednym wierszu, np. /bin/bash.</translation>
    </message>
    <message>
        <source>A job script must start with #! and the path of a shell, such as #!/bin/bash.</source>
        <translation>Skrypt zadania musi zaczynać się od #! i ścieżki powłoki, np. #!/bin/bash.</translation>
    </message>
    <message>
        <source>Check the option&apos;s spelling.</source>
        <translation>Sprawdź pisownię opcji.</translation>
    </message>
    <message>
        <source>Ask for less memory, or choose a partition with larger nodes.</source>
        <translation>Zamów mniej pamięci albo wybierz partycję z większymi węzłami.</translation>
    </message>
    <message>
        <source>Ask for fewer cores, or choose a partition with larger nodes.</source>
        <translation>Zamów mniej rdzeni albo wybierz partycję z większymi węzłami.</translation>
    </message>
    <message>
        <source>Ask for a number of nodes that the partition allows.</source>
        <translation>Zamów liczbę węzłów dozwoloną w tej partycji.</translation>
    </message>
    <message>
        <source>Ask for less time, or choose a partition that allows more.</source>
        <translation>Zamów mniej czasu albo wybierz partycję, która pozwala na więcej.</translation>
    </message>
    <message>
        <source>Write the time as hours:minutes:seconds or days-hours.</source>
        <translation>Podaj czas jako godziny:minuty:sekundy lub dni-godziny.</translation>
    </message>
    <message>
        <source>Choose a GPU model and a number that the partition&apos;s nodes have.</source>
        <translation>Wybierz model i liczbę GPU, które mają węzły tej partycji.</translation>
    </message>
    <message>
        <source>Choose one of your accounts that may use this partition.</source>
        <translation>Wybierz jedno ze swoich kont, które ma dostęp do tej partycji.</translation>
    </message>
    <message>
        <source>Choose a partition that exists and that you may use.</source>
        <translation>Wybierz istniejącą partycję, do której masz dostęp.</translation>
    </message>
    <message>
        <source>The job exceeds a limit of your account. Ask for less, or wait for your other jobs to end.</source>
        <translation>Na przeszkodzie stoi limit twojego konta. Zamów mniej albo poczekaj na swoje pozostałe zadania.</translation>
    </message>
    <message>
        <source>Name only features that the nodes have.</source>
        <translation>Podaj tylko cechy, które mają węzły.</translation>
    </message>
    <message>
        <source>Name only nodes that exist.</source>
        <translation>Podaj tylko istniejące węzły.</translation>
    </message>
    <message>
        <source>Write the array as first-last, within the largest index that the cluster allows.</source>
        <translation>Zapisz tablicę jako pierwszy-ostatni, nie przekraczając największego indeksu dozwolonego na klastrze.</translation>
    </message>
    <message>
        <source>No node of this partition has that many cores, GPUs and that much memory together. Ask for less, or choose another partition.</source>
        <translation>Żaden węzeł tej partycji nie ma naraz tylu rdzeni, GPU i tyle pamięci. Zamów mniej albo wybierz inną partycję.</translation>
    </message>
    <message>
        <source>sbatch gave no job id.</source>
        <translation>sbatch nie podał identyfikatora zadania.</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting did not answer: %1</source>
        <translation>System rozliczeń Slurma nie odpowiedział: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s count of days. Format the column as a date and save it again.</source>
        <translation>„%1” to liczba dni z arkusza kalkulacyjnego. Sformatuj kolumnę jako datę i zapisz ponownie.</translation>
    </message>
    <message>
        <source>Slurm&apos;s list of jobs is incomplete.</source>
        <translation>Lista zadań ze Slurma jest niepełna.</translation>
    </message>
    <message>
        <source>Accounting refuses to list this many jobs at once.</source>
        <translation>System rozliczeń nie wypisze aż tyle naraz.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting.</source>
        <translation>Ten klaster nie prowadzi rozliczeń.</translation>
    </message>
    <message>
        <source>Accounting did not answer: %1</source>
        <translation>System rozliczeń nie odpowiedział: %1</translation>
    </message>
    <message>
        <source>Slurm counts memory per node, CPU or GPU.</source>
        <translation>Slurm liczy pamięć na węzeł, CPU lub GPU.</translation>
    </message>
    <message>
        <source>Slurm counts GPUs per job, node or task.</source>
        <translation>Slurm liczy GPU na zadanie, węzeł lub proces.</translation>
    </message>
    <message>
        <source>The value of --%1 may not hold a line break or a tab.</source>
        <translation>Wartość --%1 nie może zawierać końca wiersza ani tabulatora.</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s staff can change that.</source>
        <translation>Mogą to zmienić tylko administratorzy klastra.</translation>
    </message>
    <message>
        <source>The image cannot be mounted, since you have no access to FUSE there.</source>
        <translation>Nie można zamontować obrazu, bo nie masz tam dostępu do FUSE.</translation>
    </message>
    <message>
        <source>It can be unpacked instead, which is slower and needs room in the node&apos;s /tmp.</source>
        <translation>Można go zamiast tego rozpakować, co trwa dłużej i wymaga miejsca w /tmp węzła.</translation>
    </message>
    <message>
        <source>The login node has no %1, so it cannot forward a display.</source>
        <translation>Węzeł dostępowy nie ma %1, więc nie może przekierować ekranu.</translation>
    </message>
    <message>
        <source>The login node refused to forward the display, so %1 is not set there.</source>
        <translation>Węzeł dostępowy odmówił przekierowania ekranu, więc zmienna %1 nie jest tam ustawiona.</translation>
    </message>
    <message>
        <source>Its sshd may have X11Forwarding off, or your home folder may be too full for .Xauthority.</source>
        <translation>Jego sshd może mieć wyłączone X11Forwarding albo w twoim folderze domowym brakuje miejsca na .Xauthority.</translation>
    </message>
    <message>
        <source>The display reaches the login node, but Slurm is set up without %1.</source>
        <translation>Ekran dociera do węzła dostępowego, ale Slurm jest skonfigurowany bez %1.</translation>
    </message>
    <message>
        <source>Slurm cannot pass the display on: %1.</source>
        <translation>Slurm nie może przekazać ekranu dalej: %1.</translation>
    </message>
    <message>
        <source>Check that your home folder has room for .Xauthority.</source>
        <translation>Sprawdź, czy w folderze domowym jest miejsce na .Xauthority.</translation>
    </message>
    <message>
        <source>The program on the node could not reach the display: %1.</source>
        <translation>Program na węźle nie mógł połączyć się z ekranem: %1.</translation>
    </message>
    <message>
        <source>&quot;Check my set-up&quot; tries each link.</source>
        <translation>„Sprawdź konfigurację” testuje każde ogniwo.</translation>
    </message>
    <message>
        <source>The node has no command %1.</source>
        <translation>Na węźle nie ma polecenia %1.</translation>
    </message>
    <message>
        <source>Load the module that provides it, or give its full path.</source>
        <translation>Podaj moduł, który je udostępnia, albo jego pełną ścieżkę.</translation>
    </message>
    <message>
        <source>The scheduler refused: %1</source>
        <translation>System kolejkowy odmówił: %1</translation>
    </message>
    <message>
        <source>Only a shell or an X11 program may run on the login node.</source>
        <translation>Na węźle dostępowym może działać tylko powłoka lub program X11.</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>Serwer przestał odpowiadać.</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Kontenery</translation>
    </message>
    <message>
        <source>Neither Apptainer nor Singularity is on the PATH or among the modules.</source>
        <translation>Ani Apptainera, ani Singularity nie ma w PATH ani wśród modułów.</translation>
    </message>
    <message>
        <source>The module %1.</source>
        <translation>Moduł %1.</translation>
    </message>
    <message>
        <source>You have no access to FUSE on the login node, so images may have to be unpacked.</source>
        <translation>Nie masz dostępu do FUSE na węźle dostępowym, więc obrazy mogą wymagać rozpakowania.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Połączenie</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>System kolejkowy</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 odpowiada.</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Rozliczenia</translation>
    </message>
    <message>
        <source>It answers, so your history is kept.</source>
        <translation>Odpowiadają, więc twoja historia jest zachowywana.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>Offered: %L1.</source>
        <translation>Dostępne: %L1.</translation>
    </message>
    <message>
        <source>There is no module command in your login shell.</source>
        <translation>W twojej powłoce logowania nie ma polecenia module.</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Folder scratch</translation>
    </message>
    <message>
        <source>X11</source>
        <translation>X11</translation>
    </message>
    <message>
        <source>The display reaches the login node, and the scheduler passes it on.</source>
        <translation>Ekran dociera do węzła dostępowego, a system kolejkowy przekazuje go dalej.</translation>
    </message>
    <message>
        <source>Start-up files</source>
        <translation>Pliki startowe</translation>
    </message>
    <message>
        <source>They have no lines left from Grid Engine.</source>
        <translation>Nie ma w nich pozostałości po Grid Engine.</translation>
    </message>
    <message>
        <source>Remove the lines left from Grid Engine, which can break logins and jobs: %1</source>
        <translation>Usuń wiersze pozostałe po Grid Engine, bo mogą psuć logowanie i zadania: %1</translation>
    </message>
    <message>
        <source>A larger mark stands for more jobs.</source>
        <translation>Większy znacznik oznacza więcej zadań.</translation>
    </message>
    <message>
        <source>Left out, since their memory was never sampled: %L1.</source>
        <translation>Pominięte, bo nigdy nie zmierzono ich pamięci: %L1.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Szczyt</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Dolne oszacowanie</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Zamówiono</translation>
    </message>
    <message>
        <source>Memory of the whole job</source>
        <translation>Pamięć całego zadania</translation>
    </message>
    <message>
        <source>Requested against peak memory</source>
        <translation>Pamięć zamówiona a szczytowa</translation>
    </message>
    <message>
        <source>No job here has both a request and a measured peak.</source>
        <translation>Żadne z tych zadań nie ma zarówno zamówienia, jak i zmierzonego szczytu.</translation>
    </message>
    <message>
        <source>100% of request</source>
        <translation>100% żądania</translation>
    </message>
    <message>
        <source>Runs of %1</source>
        <translation>%1, przebieg po przebiegu</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the number of a run</comment>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>The tasks of an array</source>
        <translation>Podzadania tablicy</translation>
    </message>
    <message>
        <source>There is no array among these jobs.</source>
        <translation>Wśród tych zadań nie ma tablicy zadań.</translation>
    </message>
    <message>
        <source>Peaks run from %1 to %2, with a median of %3.</source>
        <translation>Szczyty wynoszą od %1 do %2, a mediana to %3.</translation>
    </message>
    <message>
        <source>The tasks of array %1</source>
        <translation>Podzadania tablicy %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Podzadanie</translation>
    </message>
    <message>
        <source>Memory of job %1 over time</source>
        <translation>Pamięć zadania %1 w czasie</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>Czas od startu</translation>
    </message>
    <message>
        <source>Used (RSS)</source>
        <translation>Użyta (RSS)</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>Wirtualna</translation>
    </message>
    <message>
        <source>Peak, at least</source>
        <translation>Szczyt, co najmniej</translation>
    </message>
    <message>
        <source>There is no curve, since memory is sampled only while Slipway is connected.</source>
        <translation>Nie ma wykresu, bo pamięć jest mierzona tylko wtedy, gdy Slipway jest połączony.</translation>
    </message>
    <message>
        <source>This scheduler measures only virtual memory.</source>
        <translation>Ten system kolejkowy mierzy tylko pamięć wirtualną.</translation>
    </message>
    <message>
        <source>Only resident memory counts against the request.</source>
        <translation>Do zamówienia wlicza się tylko pamięć rezydentna.</translation>
    </message>
    <message>
        <source>Peak of each step</source>
        <translation>Szczyt każdego kroku</translation>
    </message>
    <message>
        <source>Accounting has measured no step of this job.</source>
        <translation>System rozliczeń nie zmierzył żadnego kroku tego zadania.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Memory of all its tasks</source>
        <translation>Pamięć wszystkich jego procesów</translation>
    </message>
    <message>
        <source>Its peak is known once it has ended.</source>
        <translation>Szczyt będzie znany po zakończeniu.</translation>
    </message>
    <message>
        <source>Its memory was never sampled, as when a job is very short, so its peak is unknown.</source>
        <translation>Pamięci ani razu nie zmierzono, jak bywa przy bardzo krótkich zadaniach, więc szczyt jest nieznany.</translation>
    </message>
    <message>
        <source>The peak is the largest of Slipway&apos;s samples.</source>
        <translation>Szczyt to największy z pomiarów Slipway.</translation>
    </message>
    <message>
        <source>The peak is simulated.</source>
        <translation>Szczyt jest symulowany.</translation>
    </message>
    <message>
        <source>The peak is from %1.</source>
        <translation>Szczyt pochodzi z %1.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since the job was killed there.</source>
        <translation>To tylko dolna granica, bo w tym miejscu zadanie przerwano.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since it may miss tasks or moments.</source>
        <translation>To tylko dolna granica, bo pomiar mógł pominąć niektóre procesy lub chwile.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Tydzień</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) from</source>
        <translation>
            <numerusform>%n tydzień od</numerusform>
            <numerusform>%n tygodnie od</numerusform>
            <numerusform>%n tygodni od</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of their request jobs used</source>
        <translation>Jaką część zamówienia wykorzystały zadania</translation>
    </message>
    <message>
        <source>Share of the request</source>
        <translation>Część zamówienia</translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation>%1–%2%</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Ponad</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>No job here has both a request and a measured use.</source>
        <translation>Żadne z tych zadań nie ma zarówno zamówienia, jak i zmierzonego zużycia.</translation>
    </message>
    <message>
        <source>A job counts only where both its request and its use are known.</source>
        <translation>Zadanie liczy się tylko wtedy, gdy znane są jego zamówienie i zużycie.</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Rdzeniogodziny</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Godziny GPU</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>Nieużyte GiB-godziny</translation>
    </message>
    <message>
        <source>No finished job has any.</source>
        <translation>Zakończone zadania ich nie wykazują.</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Nie podano</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Inne</translation>
    </message>
    <message>
        <source>From submission to start</source>
        <translation>Od zlecenia do startu</translation>
    </message>
    <message>
        <source>No job here has both a submit time and a start time.</source>
        <translation>Żadne z tych zadań nie ma zarówno czasu zlecenia, jak i startu.</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Mediana oczekiwania</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. percentyl</translation>
    </message>
    <message>
        <source>It includes time spent on hold or waiting for dependencies.</source>
        <translation>Obejmuje czas, gdy zadanie było wstrzymane lub czekało na inne.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Oczekiwanie</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Użyj %1</translation>
    </message>
    <message>
        <source>There is no parallel environment %1 here. These are: %2.</source>
        <translation>Nie ma tu środowiska równoległego %1. Dostępne: %2.</translation>
    </message>
    <message>
        <source>An array&apos;s indices may go up to %1 here.</source>
        <translation>Indeksy tablicy zadań mogą tu sięgać %1.</translation>
    </message>
    <message>
        <source>Job %1 has ended as &quot;%2&quot;, so this job would wait for ever.</source>
        <translation>Zadanie %1 zakończyło się w stanie „%2”, więc to zadanie czekałoby bez końca.</translation>
    </message>
    <message>
        <source>Remove the dependency</source>
        <translation>Usuń zależność</translation>
    </message>
    <message>
        <source>%1 is only for these accounts: %2.</source>
        <translation>%1 jest tylko dla tych kont: %2.</translation>
    </message>
    <message>
        <source>The account %1 may not use %2.</source>
        <translation>Konto %1 nie ma dostępu do %2.</translation>
    </message>
    <message>
        <source>%1 is only for members of these groups: %2.</source>
        <translation>%1 jest tylko dla członków tych grup: %2.</translation>
    </message>
    <message>
        <source>%1 takes only jobs of these QOS: %2.</source>
        <translation>%1 przyjmuje tylko zadania z tymi QOS: %2.</translation>
    </message>
    <message>
        <source>%1 is not one of your accounts, which are: %2.</source>
        <translation>%1 nie jest twoim kontem. Twoje konta: %2.</translation>
    </message>
    <message>
        <source>%1 is not a QOS that you may use. These are: %2.</source>
        <translation>Nie masz dostępu do QOS %1. Dostępne: %2.</translation>
    </message>
    <message>
        <source>The warning before the time limit comes so early that it will stop the job at once.</source>
        <translation>Ostrzeżenie przed limitem czasu przychodzi tak wcześnie, że od razu zatrzyma zadanie.</translation>
    </message>
    <message>
        <source>Findings that are not listed: %L1</source>
        <translation>Niewymienione uwagi: %L1</translation>
    </message>
    <message>
        <source>The script is larger than the limit of %1.</source>
        <translation>Skrypt przekracza limit %1.</translation>
    </message>
    <message>
        <source>The shell&apos;s path must start with a slash.</source>
        <translation>Ścieżka powłoki musi zaczynać się od ukośnika.</translation>
    </message>
    <message>
        <source>%1 looks like a typo for %2.</source>
        <translation>%1 wygląda na literówkę zamiast %2.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, so the scheduler does not see its #! line.</source>
        <translation>Plik zaczyna się od znacznika BOM, więc system kolejkowy nie widzi wiersza #!.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The file has DOS line ends (CR), which the cluster refuses.</source>
        <translation>Plik ma DOS-owe końce wierszy (CR), których klaster nie przyjmuje.</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Przekonwertuj</translation>
    </message>
    <message>
        <source>The file holds NUL bytes. If an editor saved it as UTF-16 or &quot;Unicode&quot;, save it as UTF-8.</source>
        <translation>Plik zawiera bajty NUL. Jeśli edytor zapisał go jako UTF-16 lub „Unicode”, zapisz go jako UTF-8.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. It is sent as it is, but editing the script here would replace the characters marked %1.</source>
        <translation>Ten wiersz nie jest w UTF-8. Zostanie wysłany bez zmian, ale edycja skryptu tutaj zastąpiłaby znaki oznaczone %1.</translation>
    </message>
    <message>
        <source>The first line must name the script&apos;s shell, such as %1.</source>
        <translation>Pierwszy wiersz musi wskazywać powłokę skryptu, np. %1.</translation>
    </message>
    <message>
        <source>The #! line must be the very first thing in the file.</source>
        <translation>Wiersz #! musi być na samym początku pliku.</translation>
    </message>
    <message>
        <source>%1 has no nodes for jobs.</source>
        <translation>%1 nie ma węzłów dla zadań.</translation>
    </message>
    <message numerus="yes">
        <source>A task in %1 can have at most %n core(s).</source>
        <translation>
            <numerusform>Proces w %1 może mieć najwyżej %n rdzeń.</numerusform>
            <numerusform>Proces w %1 może mieć najwyżej %n rdzenie.</numerusform>
            <numerusform>Proces w %1 może mieć najwyżej %n rdzeni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node in %1 can take at most %n such task(s).</source>
        <translation>
            <numerusform>Węzeł w %1 pomieści najwyżej %n taki proces.</numerusform>
            <numerusform>Węzeł w %1 pomieści najwyżej %n takie procesy.</numerusform>
            <numerusform>Węzeł w %1 pomieści najwyżej %n takich procesów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This job can have at most %n such task(s) in %1.</source>
        <translation>
            <numerusform>To zadanie może mieć w %1 najwyżej %n taki proces.</numerusform>
            <numerusform>To zadanie może mieć w %1 najwyżej %n takie procesy.</numerusform>
            <numerusform>To zadanie może mieć w %1 najwyżej %n takich procesów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fits in these partitions: %1.</source>
        <translation>Mieści się w partycjach: %1.</translation>
    </message>
    <message>
        <source>No node in %1 meets the constraint %2.</source>
        <translation>Żaden węzeł w %1 nie spełnia warunku %2.</translation>
    </message>
    <message>
        <source>Allow any node</source>
        <translation>Weź dowolny węzeł</translation>
    </message>
    <message>
        <source>The job cannot have all of %2 in %1.</source>
        <translation>Zadanie nie może dostać w %1 wszystkich węzłów %2.</translation>
    </message>
    <message>
        <source>Without %2 no node is left in %1.</source>
        <translation>Bez %2 w %1 nie zostaje żaden węzeł.</translation>
    </message>
    <message>
        <source>%2 names a node that does not exist, in %1 or elsewhere.</source>
        <translation>%2 wymienia węzeł, którego nie ma ani w %1, ani nigdzie indziej.</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Usuń listę</translation>
    </message>
    <message>
        <source>Ask for %1</source>
        <translation>Zamów %1</translation>
    </message>
    <message>
        <source>Partition %1 has no GPUs.</source>
        <translation>Partycja %1 nie ma GPU.</translation>
    </message>
    <message>
        <source>Too few of the nodes in %1 have GPUs.</source>
        <translation>Za mało węzłów w %1 ma GPU.</translation>
    </message>
    <message>
        <source>The available models are: %1.</source>
        <translation>Dostępne tam modele: %1.</translation>
    </message>
    <message>
        <source>Allow any GPU</source>
        <translation>Weź dowolne GPU</translation>
    </message>
    <message>
        <source>This number of tasks does not suit the job&apos;s nodes in %1.</source>
        <translation>Ta liczba procesów nie pasuje do węzłów zadania w %1.</translation>
    </message>
    <message>
        <source>Each of the job&apos;s nodes must have one of its GPUs, and it has too few for that.</source>
        <translation>Na każdy węzeł zadania musi przypaść jedno z jego GPU, a jest ich na to za mało.</translation>
    </message>
    <message>
        <source>%1 has too few GPUs for so many tasks.</source>
        <translation>%1 ma za mało GPU dla tylu procesów.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per node.</source>
        <translation>To zadanie może mieć w %1 najwyżej %2 pamięci na węzeł.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per core.</source>
        <translation>To zadanie może mieć w %1 najwyżej %2 pamięci na rdzeń.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per GPU.</source>
        <translation>To zadanie może mieć w %1 najwyżej %2 pamięci na GPU.</translation>
    </message>
    <message>
        <source>The default memory for so many cores is more than a node has.</source>
        <translation>Domyślna pamięć dla tylu rdzeni to więcej, niż ma węzeł.</translation>
    </message>
    <message>
        <source>The site&apos;s profile does not list the module %1.</source>
        <translation>Profil ośrodka nie wymienia modułu %1.</translation>
    </message>
    <message>
        <source>The cluster has no module %1.</source>
        <translation>Na klastrze nie ma modułu %1.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Jest za to %1.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Załaduj %1</translation>
    </message>
    <message>
        <source>A no-break space</source>
        <translation>Twarda spacja</translation>
    </message>
    <message>
        <source>The typographic %1</source>
        <translation>Znak typograficzny %1</translation>
    </message>
    <message>
        <source>%1, as pasted from a web page or a document, does not work like the one on the keyboard.</source>
        <translation>%1 ze strony WWW lub dokumentu nie działa tak jak odpowiednik z klawiatury.</translation>
    </message>
    <message>
        <source>Retype it</source>
        <translation>Wpisz na nowo</translation>
    </message>
    <message>
        <source>%1 looks like a placeholder from an example. Put your own value there.</source>
        <translation>%1 wygląda na tekst zastępczy z przykładu. Wstaw tam własną wartość.</translation>
    </message>
    <message>
        <source>The constraint is nested deeper than the limit of %1 parentheses.</source>
        <translation>Warunek przekracza limit zagnieżdżenia nawiasów (%1).</translation>
    </message>
    <message>
        <source>Slipway does not match nodes against a constraint with counts or brackets.</source>
        <translation>Slipway nie dopasowuje węzłów do warunku z licznościami lub nawiasami kwadratowymi.</translation>
    </message>
    <message>
        <source>Write the constraint as features joined by &amp; (and) or | (or), with parentheses.</source>
        <translation>Zapisz warunek jako cechy połączone przez &amp; (i) lub | (lub), z nawiasami okrągłymi.</translation>
    </message>
    <message>
        <source>No node has the feature %1. The features are: %2.</source>
        <translation>Żaden węzeł nie ma cechy %1. Dostępne cechy: %2.</translation>
    </message>
    <message>
        <source>No node has the feature %1. Did you mean %2?</source>
        <translation>Żaden węzeł nie ma cechy %1. Czy chodzi o %2?</translation>
    </message>
    <message>
        <source>There is no partition %1.</source>
        <translation>Nie ma partycji %1.</translation>
    </message>
    <message>
        <source>The partitions are: %1.</source>
        <translation>Dostępne partycje: %1.</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Obciąż konto %1</translation>
    </message>
    <message>
        <source>%1 allows at most %2.</source>
        <translation>%1 pozwala najwyżej na %2.</translation>
    </message>
    <message>
        <source>The request is not checked against the cluster, since its nodes and partitions are not both known.</source>
        <translation>Zamówienie nie jest sprawdzane względem klastra, bo nie są znane jego węzły lub partycje.</translation>
    </message>
    <message>
        <source>%1 is closed at present, so the job cannot start there yet.</source>
        <translation>Partycja %1 jest teraz zamknięta, więc zadanie nie może tam jeszcze ruszyć.</translation>
    </message>
    <message>
        <source>The job needs nodes that are drained or down, and will wait until they are back.</source>
        <translation>Zadanie potrzebuje węzłów wygaszonych lub niedostępnych i poczeka na ich powrót.</translation>
    </message>
    <message>
        <source>detectCores() counts all the node&apos;s cores, not those that the job was given.</source>
        <translation>detectCores() liczy wszystkie rdzenie węzła, a nie te przydzielone zadaniu.</translation>
    </message>
    <message>
        <source>Rewrite it for %1</source>
        <translation>Przepisz na %1</translation>
    </message>
    <message>
        <source>Run the script with %1</source>
        <translation>Uruchamiaj skrypt przez %1</translation>
    </message>
    <message>
        <source>This is %1 syntax (%2), but the first line says that %3 runs the script.</source>
        <translation>To składnia %1 (%2), ale według pierwszego wiersza skrypt wykonuje %3.</translation>
    </message>
    <message>
        <source>This job gets %1 per node.</source>
        <translation>To zadanie dostaje %1 na każdym węźle.</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>Wyklucz %1</translation>
    </message>
    <message>
        <source>This one asks for %L1.</source>
        <translation>To zadanie zamawia %L1.</translation>
    </message>
    <message>
        <source>The job could be given a node of %1.</source>
        <translation>Zadanie może dostać jeden z węzłów %1.</translation>
    </message>
    <message>
        <source>%1 needs %2, and the job asks for %3.</source>
        <translation>%1 wymaga %2, a zadanie zamawia %3.</translation>
    </message>
    <message>
        <source>Java&apos;s heap must fit in the job&apos;s memory.</source>
        <translation>Sterta Javy musi zmieścić się w pamięci zadania.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Brak połączenia.</translation>
    </message>
    <message>
        <source>Refresh to log in again.</source>
        <translation>Odśwież, aby zalogować się ponownie.</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;.</source>
        <translation>Nie ma profilu o nazwie „%1”.</translation>
    </message>
    <message>
        <source>%1 does not set $%2.</source>
        <translation>%1 nie ustawia $%2.</translation>
    </message>
    <message>
        <source>The script runs %1, which is a command of %2.</source>
        <translation>Skrypt uruchamia %1, czyli polecenie systemu %2.</translation>
    </message>
    <message>
        <source>Only a shell&apos;s script can be given these: %1</source>
        <translation>To można ustawić tylko w skrypcie powłoki: %1</translation>
    </message>
    <message>
        <source>Not converted: %1</source>
        <translation>Nie przekonwertowano: %1</translation>
    </message>
    <message>
        <source>%2 has no equivalent in %1.</source>
        <translation>%2 nie ma odpowiednika w %1.</translation>
    </message>
    <message>
        <source>Of the queue %1, only its name is kept.</source>
        <translation>Z kolejki %1 zachowano tylko nazwę.</translation>
    </message>
    <message>
        <source>%1 takes one queue, so only the first of %2 is kept.</source>
        <translation>%1 przyjmuje jedną kolejkę, więc z %2 zachowano tylko pierwszą.</translation>
    </message>
    <message>
        <source>The job started in the home folder, and now starts where it is submitted.</source>
        <translation>Zadanie ruszało w folderze domowym, a teraz rusza tam, skąd jest zlecane.</translation>
    </message>
    <message>
        <source>The script has no #SBATCH, #PBS or #$ directives to convert.</source>
        <translation>Skrypt nie ma dyrektyw #SBATCH, #PBS ani #$ do konwersji.</translation>
    </message>
    <message>
        <source>%1 would refuse the script, so fix that first.</source>
        <translation>%1 odrzuciłby ten skrypt, więc najpierw go popraw.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Nie można utworzyć folderu.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 nie jest plikiem tekstowym.</translation>
    </message>
    <message>
        <source>Download it to open it with another program.</source>
        <translation>Pobierz go, aby otworzyć w innym programie.</translation>
    </message>
    <message>
        <source>Only the first %1 is shown, so it cannot be edited here.</source>
        <translation>Widać tylko początek (%1), więc nie można go tu edytować.</translation>
    </message>
    <message>
        <source>It is not UTF-8, or mixes kinds of line end, so saving it here would change more than you typed.</source>
        <translation>Plik nie jest w UTF-8 albo miesza rodzaje końców wierszy, więc zapis tutaj zmieniłby więcej niż twoje poprawki.</translation>
    </message>
    <message>
        <source>The file has changed on the cluster since you opened it, and was not saved.</source>
        <translation>Plik zmienił się na klastrze od chwili otwarcia i nie został zapisany.</translation>
    </message>
    <message>
        <source>Copy your changes, and open it again.</source>
        <translation>Skopiuj swoje zmiany i otwórz go ponownie.</translation>
    </message>
    <message>
        <source>It was killed for memory, so it needs at least %1; how much more is not known.</source>
        <translation>Zostało przerwane z braku pamięci, więc potrzebuje co najmniej %1; nie wiadomo, o ile więcej.</translation>
    </message>
    <message>
        <source>Its peak was %1 in its only run.</source>
        <translation>Szczyt wyniósł %1 w jedynym znanym przebiegu.</translation>
    </message>
    <message numerus="yes">
        <source>Its highest peak in %Ln run(s) was %1.</source>
        <translation>
            <numerusform>Najwyższy szczyt w %Ln przebiegu wyniósł %1.</numerusform>
            <numerusform>Najwyższy szczyt w %Ln przebiegach wyniósł %1.</numerusform>
            <numerusform>Najwyższy szczyt w %Ln przebiegach wyniósł %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped at its time limit, so it needs more than %1.</source>
        <translation>Zostało zatrzymane po osiągnięciu limitu czasu, więc potrzebuje więcej niż %1.</translation>
    </message>
    <message>
        <source>It took %1, in the only run that finished.</source>
        <translation>Trwało %1 w jedynym ukończonym przebiegu.</translation>
    </message>
    <message numerus="yes">
        <source>The longest of %Ln finished run(s) took %1.</source>
        <translation>
            <numerusform>%Ln ukończony przebieg trwał %1.</numerusform>
            <numerusform>Najdłuższy z %Ln ukończonych przebiegów trwał %1.</numerusform>
            <numerusform>Najdłuższy z %Ln ukończonych przebiegów trwał %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The busiest of %Ln finished run(s) kept %L1 cores busy on average.</source>
        <translation>
            <numerusform>Średnia liczba zajętych rdzeni w %Ln ukończonym przebiegu to %L1.</numerusform>
            <numerusform>Średnia liczba zajętych rdzeni w najintensywniejszym z %Ln ukończonych przebiegów to %L1.</numerusform>
            <numerusform>Średnia liczba zajętych rdzeni w najintensywniejszym z %Ln ukończonych przebiegów to %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Zażądaj %1</translation>
    </message>
    <message numerus="yes">
        <source>Request %Ln core(s)</source>
        <translation>
            <numerusform>Zamów %Ln rdzeń</numerusform>
            <numerusform>Zamów %Ln rdzenie</numerusform>
            <numerusform>Zamów %Ln rdzeni</numerusform>
        </translation>
    </message>
    <message>
        <source>These jobs share a default name and may be unrelated. Set a job name to get advice.</source>
        <translation>Te zadania nie muszą być jednym programem, więc nie ma dla nich rad. Nadaj zadaniu własną nazwę.</translation>
    </message>
    <message>
        <source>Advice needs %1 finished runs of the same size.</source>
        <translation>Za mało przebiegów, by doradzić. Potrzebna liczba ukończonych przebiegów tej samej wielkości: %1.</translation>
    </message>
    <message>
        <source>Too few runs have a complete memory measurement to give advice.</source>
        <translation>W zbyt niewielu przebiegach zmierzono całą pamięć, by coś o niej doradzić.</translation>
    </message>
    <message>
        <source>You have run this job before.</source>
        <translation>To zadanie było już przez ciebie uruchamiane.</translation>
    </message>
    <message>
        <source>Too few runs of this size have finished to give advice.</source>
        <translation>Ukończono za mało przebiegów tej wielkości, by coś doradzić.</translation>
    </message>
    <message>
        <source>Array %1</source>
        <translation>Tablica %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>the job&apos;s id is cut short; use sacct -P</source>
        <translation>identyfikator zadania jest ucięty; użyj sacct -P</translation>
    </message>
    <message>
        <source>no job id</source>
        <translation>brak identyfikatora zadania</translation>
    </message>
    <message>
        <source>a step that does not follow its job</source>
        <translation>krok, który nie następuje po swoim zadaniu</translation>
    </message>
    <message>
        <source>not as many fields as the header</source>
        <translation>inna liczba pól niż w nagłówku</translation>
    </message>
    <message>
        <source>%1 holds no accounting that Slipway can read.</source>
        <translation>%1 nie zawiera danych rozliczeniowych, które Slipway umie odczytać.</translation>
    </message>
    <message>
        <source>It reads the output of sacct with its header line, Standard Workload Format logs, the output of qacct and qstat -x, and the accounting logs of PBS and Grid Engine.</source>
        <translation>Odczytuje wynik sacct z wierszem nagłówka, dzienniki Standard Workload Format, wynik qacct i qstat -x oraz dzienniki rozliczeniowe PBS i Grid Engine.</translation>
    </message>
    <message>
        <source>Rows of %1 that were skipped: %L2, the first at line %3 (%4)</source>
        <translation>Pominięte wiersze w %1: %L2, pierwszy to wiersz %3 (%4)</translation>
    </message>
    <message>
        <source>Another Slipway has taken over the import of %1.</source>
        <translation>Inna instancja Slipway przejęła import %1.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Import anulowano.</translation>
    </message>
    <message>
        <source>Only the first %L1 jobs are listed as jobs. The history has them all.</source>
        <translation>Lista zadań pokazuje tylko pierwsze z nich (%L1). W historii są wszystkie.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Twoje</translation>
    </message>
    <message>
        <source>Other users</source>
        <translation>Inni użytkownicy</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niedostępne</translation>
    </message>
    <message>
        <source>Job %1 (%2)</source>
        <translation>Zadanie %1 (%2)</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 ruszyło.</translation>
    </message>
    <message>
        <source>%1 reaches its time limit in %2.</source>
        <translation>%1 osiągnie limit czasu za %2.</translation>
    </message>
    <message>
        <source>%1 has ended: %2.</source>
        <translation>%1 zakończyło się: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have failed.</source>
        <translation>
            <numerusform>%Ln zadanie nie powiodło się.</numerusform>
            <numerusform>%Ln zadania nie powiodły się.</numerusform>
            <numerusform>%Ln zadań nie powiodło się.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) are near their time limits.</source>
        <translation>
            <numerusform>%Ln zadanie zbliża się do limitu czasu.</numerusform>
            <numerusform>%Ln zadania zbliżają się do limitu czasu.</numerusform>
            <numerusform>%Ln zadań zbliża się do limitu czasu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended.</source>
        <translation>
            <numerusform>%Ln zadanie zakończyło się.</numerusform>
            <numerusform>%Ln zadania zakończyły się.</numerusform>
            <numerusform>%Ln zadań zakończyło się.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have started.</source>
        <translation>
            <numerusform>%Ln zadanie ruszyło.</numerusform>
            <numerusform>%Ln zadania ruszyły.</numerusform>
            <numerusform>%Ln zadań ruszyło.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <comment>a count of tasks, and their state</comment>
        <translation>%2: %L1</translation>
    </message>
    <message>
        <source>Tasks: %1</source>
        <translation>Podzadania: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Użytkownik</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partycja</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Upłynęło</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Zlecono</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Nodes or reason</source>
        <translation>Węzły lub powód</translation>
    </message>
    <message>
        <source>In no partition</source>
        <translation>Poza partycjami</translation>
    </message>
    <message>
        <source>No features</source>
        <translation>Bez cech</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 core(s) free</source>
        <translation>
            <numerusform>%Ln z %L1 rdzeni wolny</numerusform>
            <numerusform>%Ln z %L1 rdzeni wolne</numerusform>
            <numerusform>%Ln z %L1 rdzeni wolnych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 GPU(s) free</source>
        <translation>
            <numerusform>%Ln z %L1 GPU wolne</numerusform>
            <numerusform>%Ln z %L1 GPU wolne</numerusform>
            <numerusform>%Ln z %L1 GPU wolnych</numerusform>
        </translation>
    </message>
    <message>
        <source>closed</source>
        <translation>zamknięta</translation>
    </message>
    <message>
        <source>nodes ≥ %1</source>
        <translation>węzły ≥ %1</translation>
    </message>
    <message>
        <source>nodes ≤ %1</source>
        <translation>węzły ≤ %1</translation>
    </message>
    <message>
        <source>cores ≤ %1 per node</source>
        <translation>rdzenie ≤ %1 na węzeł</translation>
    </message>
    <message>
        <source>cores ≤ %1</source>
        <translation>rdzenie ≤ %1</translation>
    </message>
    <message>
        <source>memory ≤ %1 per node</source>
        <translation>pamięć ≤ %1 na węzeł</translation>
    </message>
    <message>
        <source>only for %1</source>
        <translation>tylko dla %1</translation>
    </message>
    <message>
        <source>It was killed for using more than its %1 of memory.</source>
        <translation>Zostało przerwane, bo przekroczyło swoje %1 pamięci.</translation>
    </message>
    <message>
        <source>It was killed for using more memory than it asked for.</source>
        <translation>Zostało przerwane, bo użyło więcej pamięci, niż zamówiło.</translation>
    </message>
    <message>
        <source>Run it again with more memory.</source>
        <translation>Uruchom je ponownie z większą pamięcią.</translation>
    </message>
    <message>
        <source>The GPU ran out of its own memory.</source>
        <translation>Zabrakło własnej pamięci GPU.</translation>
    </message>
    <message>
        <source>Use smaller batches, or a GPU with more memory. More memory for the job will not help.</source>
        <translation>Użyj mniejszych partii danych albo GPU z większą pamięcią. Więcej pamięci dla zadania nie pomoże.</translation>
    </message>
    <message>
        <source>It was stopped just before its time limit, to copy its results back.</source>
        <translation>Zostało zatrzymane tuż przed limitem czasu, aby skopiować wyniki z powrotem.</translation>
    </message>
    <message>
        <source>Run it again with more time.</source>
        <translation>Uruchom je ponownie z dłuższym czasem.</translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation>Twój limit miejsca na dysku jest wyczerpany.</translation>
    </message>
    <message>
        <source>Delete files, or have the job write to scratch.</source>
        <translation>Usuń pliki albo niech zadanie zapisuje w scratchu.</translation>
    </message>
    <message>
        <source>A disk that it wrote to is full.</source>
        <translation>Dysk, na którym zapisywało, jest pełny.</translation>
    </message>
    <message>
        <source>The module %1 does not exist.</source>
        <translation>Moduł %1 nie istnieje.</translation>
    </message>
    <message>
        <source>Pick one from the wizard&apos;s list of software.</source>
        <translation>Wybierz moduł z listy oprogramowania w kreatorze.</translation>
    </message>
    <message>
        <source>The command %1 was not found.</source>
        <translation>Nie znaleziono polecenia %1.</translation>
    </message>
    <message>
        <source>Python has no package %1.</source>
        <translation>Python nie ma pakietu %1.</translation>
    </message>
    <message>
        <source>Install it in the environment that the job activates.</source>
        <translation>Zainstaluj go w środowisku, które aktywuje zadanie.</translation>
    </message>
    <message>
        <source>R has no package %1.</source>
        <translation>R nie ma pakietu %1.</translation>
    </message>
    <message>
        <source>Install it, with the same R module loaded.</source>
        <translation>Zainstaluj go po załadowaniu tego samego modułu R.</translation>
    </message>
    <message>
        <source>It could not be started, most often because its output file could not be made.</source>
        <translation>Nie udało się go uruchomić; najczęściej dlatego, że nie można było utworzyć pliku wyjścia.</translation>
    </message>
    <message>
        <source>Check that the folder for its output exists.</source>
        <translation>Sprawdź, czy istnieje folder na jego wyjście.</translation>
    </message>
    <message>
        <source>The program was built for another kind of processor. Build it again, or choose nodes by their features.</source>
        <translation>Program skompilowano dla innego rodzaju procesora. Skompiluj go ponownie albo wybierz węzły według cech.</translation>
    </message>
    <message>
        <source>That is often the system running short of memory.</source>
        <translation>Często oznacza to, że w systemie zabrakło pamięci.</translation>
    </message>
    <message>
        <source>The program accessed invalid memory, which points to a bug in it or in its input.</source>
        <translation>Program sięgnął do nie swojej pamięci, co oznacza błąd w nim lub w danych wejściowych.</translation>
    </message>
    <message>
        <source>It was killed by signal %1.</source>
        <translation>Zostało przerwane sygnałem %1.</translation>
    </message>
    <message>
        <source>The end of its output may say why.</source>
        <translation>Przyczynę może wyjaśnić koniec jego wyjścia.</translation>
    </message>
    <message>
        <source>A command was not found (exit code 127).</source>
        <translation>Nie znaleziono polecenia (kod wyjścia 127).</translation>
    </message>
    <message>
        <source>A program could not be run (exit code 126).</source>
        <translation>Nie udało się uruchomić programu (kod wyjścia 126).</translation>
    </message>
    <message>
        <source>Make it executable with chmod +x.</source>
        <translation>Nadaj mu prawo wykonywania poleceniem chmod +x.</translation>
    </message>
    <message>
        <source>Its script ended with exit code %1.</source>
        <translation>Jego skrypt zakończył się z kodem wyjścia %1.</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>Nie powiodło się.</translation>
    </message>
    <message>
        <source>It was stopped at its time limit of %1.</source>
        <translation>Zostało zatrzymane po osiągnięciu limitu czasu %1.</translation>
    </message>
    <message>
        <source>It was stopped at its time limit.</source>
        <translation>Zostało zatrzymane po osiągnięciu limitu czasu.</translation>
    </message>
    <message>
        <source>Run it again with more time, or have it save its progress as it goes.</source>
        <translation>Uruchom je ponownie z dłuższym czasem albo niech na bieżąco zapisuje postęp.</translation>
    </message>
    <message>
        <source>One of its nodes failed (%1).</source>
        <translation>Jego węzeł uległ awarii (%1).</translation>
    </message>
    <message>
        <source>The job is not at fault. Run it again.</source>
        <translation>To nie wina zadania. Uruchom je ponownie.</translation>
    </message>
    <message>
        <source>It was preempted by a job with a higher priority.</source>
        <translation>Musiało ustąpić zadaniu o wyższym priorytecie.</translation>
    </message>
    <message>
        <source>Run it again, or use a partition where that does not happen.</source>
        <translation>Uruchom je ponownie albo użyj partycji, w której to się nie zdarza.</translation>
    </message>
    <message>
        <source>Step %1 (%2) failed.</source>
        <translation>Krok %1 (%2) nie powiódł się.</translation>
    </message>
    <message>
        <source>The script went on, so the job counts as completed. Check its results.</source>
        <translation>Skrypt działał dalej, więc zadanie uchodzi za ukończone. Sprawdź jego wyniki.</translation>
    </message>
    <message>
        <source>A smaller request for time, memory or cores can let backfill start it sooner.</source>
        <translation>Zadanie zamawiające mniej czasu, pamięci lub rdzeni szybciej wciśnie się w lukę.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with a request that fits.</source>
        <translation>Anuluj je i zleć ponownie z zamówieniem, które się zmieści.</translation>
    </message>
    <message>
        <source>It is next in the queue, and waits for resources to become free.</source>
        <translation>Jest następne w kolejce i czeka, aż działające zadania zwolnią dość miejsca.</translation>
    </message>
    <message>
        <source>It waits for resources to become free: %1.</source>
        <translation>Czeka, aż działające zadania zwolnią dość miejsca: %1.</translation>
    </message>
    <message>
        <source>It asks for something that the cluster does not have.</source>
        <translation>Zamawia coś, czego klaster nie ma.</translation>
    </message>
    <message>
        <source>It failed to start, and has been put on hold. %1</source>
        <translation>Nie udało się go uruchomić i zostało wstrzymane. %1</translation>
    </message>
    <message>
        <source>Fix the cause, and release it to try again.</source>
        <translation>Usuń przyczynę i zwolnij je, aby spróbować ponownie.</translation>
    </message>
    <message>
        <source>You or your group have reached a usage limit: %1.</source>
        <translation>Ty lub twoja grupa używacie już tyle, ile wolno naraz: %1.</translation>
    </message>
    <message>
        <source>It can start when other jobs of yours or your group&apos;s end.</source>
        <translation>Może ruszyć, gdy skończą się inne zadania twoje lub twojej grupy.</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in the queue.</source>
        <translation>Przed nim w kolejce są inne zadania.</translation>
    </message>
    <message>
        <source>A job that it waits for did not end as required (%1).</source>
        <translation>Zadanie, na które czeka, nie zakończyło się w wymagany sposób (%1).</translation>
    </message>
    <message>
        <source>Fix the job that it depends on, and submit both again.</source>
        <translation>Napraw zadanie, od którego zależy, i zleć oba ponownie.</translation>
    </message>
    <message>
        <source>It waits for its dependencies: %1.</source>
        <translation>Czeka na inne zadania: %1.</translation>
    </message>
    <message>
        <source>It can start once these dependencies are met.</source>
        <translation>Będzie mogło ruszyć po spełnieniu tych zależności.</translation>
    </message>
    <message>
        <source>Its begin time has not been reached.</source>
        <translation>Ma nie ruszać przed określonym czasem.</translation>
    </message>
    <message>
        <source>It is on hold.</source>
        <translation>Jest wstrzymane.</translation>
    </message>
    <message>
        <source>Release it to let it start.</source>
        <translation>Zwolnij je, aby mogło ruszyć.</translation>
    </message>
    <message>
        <source>The cluster&apos;s staff have put it on hold.</source>
        <translation>Wstrzymali je administratorzy klastra.</translation>
    </message>
    <message>
        <source>Only they can release it.</source>
        <translation>Tylko oni mogą je zwolnić.</translation>
    </message>
    <message>
        <source>It failed to start, and has been put on hold.</source>
        <translation>Nie udało się go uruchomić i zostało wstrzymane.</translation>
    </message>
    <message>
        <source>Release it to try again.</source>
        <translation>Zwolnij je, aby spróbować ponownie.</translation>
    </message>
    <message>
        <source>The array is at its limit of concurrent tasks.</source>
        <translation>Tablica wykonuje już naraz tyle podzadań, ile wynosi jej własny limit.</translation>
    </message>
    <message>
        <source>The next one starts when one of those ends.</source>
        <translation>Następne ruszy, gdy jedno z nich się skończy.</translation>
    </message>
    <message>
        <source>It asks for more time than the partition allows.</source>
        <translation>Zamawia więcej czasu, niż pozwala partycja.</translation>
    </message>
    <message>
        <source>It asks for something that the partition does not have.</source>
        <translation>Zamawia coś, czego partycja nie ma.</translation>
    </message>
    <message>
        <source>The partition is closed at present.</source>
        <translation>Partycja jest teraz zamknięta.</translation>
    </message>
    <message>
        <source>Wait for it to open, or use another one.</source>
        <translation>Poczekaj na jej otwarcie albo użyj innej.</translation>
    </message>
    <message>
        <source>Its account or QOS may not be used here.</source>
        <translation>Jego konta lub QOS nie można tu używać.</translation>
    </message>
    <message>
        <source>It would still be running when maintenance begins.</source>
        <translation>Działałoby jeszcze w chwili rozpoczęcia prac serwisowych.</translation>
    </message>
    <message>
        <source>With a time limit that ends before then, it could start sooner.</source>
        <translation>Z limitem czasu kończącym się przed nimi mogłoby ruszyć wcześniej.</translation>
    </message>
    <message>
        <source>It waits for its reservation to begin.</source>
        <translation>Czeka na początek swojej rezerwacji.</translation>
    </message>
    <message>
        <source>The nodes that it needs are out of service, or are kept for another partition&apos;s jobs.</source>
        <translation>Potrzebne mu węzły są wyłączone z użycia albo trzymane dla zadań innej partycji.</translation>
    </message>
    <message>
        <source>Nodes that it needs are drained, down or reserved.</source>
        <translation>Potrzebne mu węzły są wygaszone, niedostępne lub zarezerwowane.</translation>
    </message>
    <message>
        <source>Wait for them, or ask for other nodes.</source>
        <translation>Poczekaj na nie albo zamów inne węzły.</translation>
    </message>
    <message>
        <source>All the licences that it needs are in use.</source>
        <translation>Wszystkie potrzebne mu licencje są w użyciu.</translation>
    </message>
    <message>
        <source>It breaks a per-job minimum or maximum of its QOS or account.</source>
        <translation>Narusza minimum lub maksimum na zadanie w swoim QOS lub koncie.</translation>
    </message>
    <message>
        <source>Your account&apos;s allowance of computing time would be exceeded.</source>
        <translation>Przydział czasu obliczeniowego twojego konta zostałby przekroczony.</translation>
    </message>
    <message>
        <source>Ask for less time, or ask whoever manages the account.</source>
        <translation>Zamów mniej czasu albo zwróć się do osoby zarządzającej kontem.</translation>
    </message>
    <message>
        <source>The scheduler has not looked at it yet.</source>
        <translation>System kolejkowy jeszcze go nie rozpatrzył.</translation>
    </message>
    <message>
        <source>The scheduler gives this reason: %1.</source>
        <translation>System kolejkowy podaje powód: %1.</translation>
    </message>
    <message>
        <source>It asks for %1, and %2 allows at most %3.</source>
        <translation>Zamawia %1, a %2 pozwala najwyżej na %3.</translation>
    </message>
    <message>
        <source>It will never start.</source>
        <translation>Nigdy nie ruszy.</translation>
    </message>
    <message>
        <source>The script is written for another scheduler.</source>
        <translation>Skrypt napisano dla innego systemu kolejkowego.</translation>
    </message>
    <message>
        <source>Step %1:</source>
        <translation>Krok %1:</translation>
    </message>
    <message>
        <source>It takes longer than its time limit, so it would be killed.</source>
        <translation>Trwa dłużej niż jego limit czasu, więc zostałoby przerwane.</translation>
    </message>
    <message>
        <source>The back-test takes a Standard Workload Format log that gives MaxProcs.</source>
        <translation>Test wsteczny wymaga dziennika Standard Workload Format, który podaje MaxProcs.</translation>
    </message>
    <message>
        <source>There is no snapshot of %1 yet.</source>
        <translation>Nie ma jeszcze migawki klastra %1.</translation>
    </message>
    <message>
        <source>The app keeps one whenever it is connected.</source>
        <translation>Aplikacja zapisuje ją zawsze, gdy jest połączona.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nigdy</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>when a job starts</comment>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>No start is expected.</source>
        <translation>Nie zanosi się na start.</translation>
    </message>
    <message>
        <source>over 95%</source>
        <translation>ponad 95%</translation>
    </message>
    <message>
        <source>under 5%</source>
        <translation>poniżej 5%</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>około %1%</translation>
    </message>
    <message>
        <source>The chance of finishing in time is %1.</source>
        <translation>Szansa ukończenia na czas: %1.</translation>
    </message>
    <message>
        <source>None of your forecast jobs has started here yet.</source>
        <translation>Żadnej prognozy dla twoich zadań jeszcze tu nie zweryfikowano.</translation>
    </message>
    <message>
        <source>Of your jobs here, %L1 of %L2 started in their range, and forecasts were off by %3 on average.</source>
        <translation>Twoje zadania, które ruszyły tu w przewidzianym zakresie: %L1 z %L2. Prognozy myliły się średnio o %3.</translation>
    </message>
    <message>
        <source>Where the scheduler had an estimate, it was off by %1, and Slipway by %2.</source>
        <translation>Tam, gdzie system kolejkowy miał oszacowanie, mylił się o %1, a Slipway o %2.</translation>
    </message>
    <message>
        <source>Blocked by: %1.</source>
        <translation>Blokują je: %1.</translation>
    </message>
    <message>
        <source>%1 is not a plan, or is damaged: %2.</source>
        <translation>Plik %1 nie jest planem albo jest uszkodzony: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer Slipway.</source>
        <translation>%1 pochodzi z nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Start za</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, dolna granica</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, górna granica</translation>
    </message>
    <message>
        <source>Options for the job</source>
        <translation>Warianty zadania</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Podzadania</translation>
    </message>
    <message>
        <source>Runtime per task</source>
        <translation>Czas podzadania</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Scenariusze</translation>
    </message>
    <message>
        <source>Max wait</source>
        <translation>Najdłuższe oczekiwanie</translation>
    </message>
    <message>
        <source>Mean slowdown</source>
        <translation>Średnie spowolnienie</translation>
    </message>
    <message>
        <source>CPU utilisation, %</source>
        <translation>Wykorzystanie CPU, %</translation>
    </message>
    <message>
        <source>Fairness between users, %</source>
        <translation>Równość użytkowników, %</translation>
    </message>
    <message>
        <source>Jobs that ran</source>
        <translation>Zadania wykonane</translation>
    </message>
    <message>
        <source>That would be more than %L1 jobs. Choose fewer days.</source>
        <translation>Liczba zadań przekroczyłaby %L1. Wybierz mniej dni.</translation>
    </message>
    <message>
        <source>A forecast takes arrays of at most %L1 tasks.</source>
        <translation>Największa liczba podzadań tablicy w prognozie to %L1.</translation>
    </message>
    <message>
        <source>Other users&apos; jobs seem to be hidden, so the real wait may be much longer.</source>
        <translation>Zadania innych użytkowników wydają się ukryte, więc rzeczywiste oczekiwanie może być znacznie dłuższe.</translation>
    </message>
    <message>
        <source>%1&apos;s policy is only approximated, by Slurm&apos;s backfilling.</source>
        <translation>Polityka %1 jest tylko przybliżona mechanizmem backfill ze Slurma.</translation>
    </message>
    <message>
        <source>The site&apos;s policy is not known, so Slurm&apos;s defaults stand in for it.</source>
        <translation>Polityka ośrodka nie jest znana, więc zastępują ją ustawienia domyślne Slurma.</translation>
    </message>
    <message>
        <source>Few jobs are known to have ended, so runtimes are mostly guessed from the limits.</source>
        <translation>Znanych jest niewiele zakończonych zadań, więc czasy działania są głównie szacowane z limitów.</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Przyspieszenie</translation>
    </message>
    <message>
        <source>Speed-up over one core</source>
        <translation>Przyspieszenie względem jednego rdzenia</translation>
    </message>
    <message>
        <source>Give the parallel fraction to see it.</source>
        <translation>Podaj część równoległą, aby to zobaczyć.</translation>
    </message>
    <message>
        <source>Amdahl&apos;s law</source>
        <translation>Prawo Amdahla</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Warianty</translation>
    </message>
    <message>
        <source>Wait time plus run time</source>
        <translation>Oczekiwanie i działanie</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Łączny czas</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the time spent running</comment>
        <translation>Działanie</translation>
    </message>
    <message>
        <source>This cluster cannot run the job in any of the options tried.</source>
        <translation>Nie znaleziono sposobu, w jaki ten klaster mógłby wykonać zadanie.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %1, by your %Ln finished run(s).</source>
        <translation>
            <numerusform>Trwa %1, sądząc po %Ln ukończonym przebiegu.</numerusform>
            <numerusform>Trwa %1, sądząc po %Ln ukończonych przebiegach.</numerusform>
            <numerusform>Trwa %1, sądząc po %Ln ukończonych przebiegach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the parallel fraction to try other numbers of cores.</source>
        <translation>Podaj część równoległą, aby sprawdzić inne liczby rdzeni.</translation>
    </message>
    <message>
        <source>Your earlier runs suggest that %L1% of it runs in parallel.</source>
        <translation>Z wcześniejszych przebiegów wynika, że %L1% pracy wykonuje się równolegle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln rdzeń</numerusform>
            <numerusform>%Ln rdzenie</numerusform>
            <numerusform>%Ln rdzeni</numerusform>
        </translation>
    </message>
    <message>
        <source>memory: %1</source>
        <translation>pamięć: %1</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU: %1</translation>
    </message>
    <message>
        <source>partition: %1</source>
        <translation>partycja: %1</translation>
    </message>
    <message>
        <source>There is no cluster named &quot;%1&quot;.</source>
        <translation>Nie ma klastra o nazwie „%1”.</translation>
    </message>
    <message>
        <source>Choose one of %1, or a profile that ends in .toml.</source>
        <translation>Wybierz jeden z: %1 albo profil z rozszerzeniem .toml.</translation>
    </message>
    <message>
        <source>A saved connection, a built-in simulated cluster, or a profile FILE.toml.</source>
        <translation>Zapisane połączenie, wbudowany klaster symulowany lub profil FILE.toml.</translation>
    </message>
    <message>
        <source>A real cluster, over SSH.</source>
        <translation>Prawdziwy klaster, przez SSH.</translation>
    </message>
    <message>
        <source>The private key for --ssh.</source>
        <translation>Klucz prywatny dla --ssh.</translation>
    </message>
    <message>
        <source>The known_hosts file for --ssh.</source>
        <translation>Plik known_hosts dla --ssh.</translation>
    </message>
    <message>
        <source>The scheduler of this machine.</source>
        <translation>System kolejkowy tej maszyny.</translation>
    </message>
    <message>
        <source>A snapshot, or a file or folder of saved scheduler output.</source>
        <translation>Migawka albo plik lub folder z zapisanymi danymi systemu kolejkowego.</translation>
    </message>
    <message>
        <source>The profile whose site rules apply to --ssh, --local or --from.</source>
        <translation>Profil, którego reguły ośrodka dotyczą --ssh, --local lub --from.</translation>
    </message>
    <message>
        <source>Seconds between polls of a real cluster.</source>
        <translation>Sekundy między zapytaniami do prawdziwego klastra; nie mniej niż jego minimum.</translation>
    </message>
    <message>
        <source>Give only one of --cluster, --ssh, --local and --from.</source>
        <translation>Podaj tylko jedną z opcji --cluster, --ssh, --local i --from.</translation>
    </message>
    <message>
        <source>A simulated cluster has its own profile, so --profile does not go with it.</source>
        <translation>Klaster symulowany ma własny profil, więc nie łączy się z --profile.</translation>
    </message>
    <message>
        <source>--poll must be a whole number of seconds, at least %1.</source>
        <translation>--poll musi być całkowitą liczbą sekund, co najmniej %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; did arrive: it is job %2.</source>
        <translation>„%1” jednak dotarło: to zadanie %2.</translation>
    </message>
    <message>
        <source>The cluster has no record of &quot;%1&quot;. If it left no output either, submit it again.</source>
        <translation>Na klastrze nie ma śladu po „%1”. Jeśli nie zostawiło też wyjścia, zleć je ponownie.</translation>
    </message>
    <message>
        <source>It is not known whether the job was submitted: %1</source>
        <translation>Nie wiadomo, czy zadanie zostało zlecone: %1</translation>
    </message>
    <message>
        <source>It will not be sent again. Slipway looks for it by its tag, %1.</source>
        <translation>Nie zostanie wysłane ponownie. Slipway szuka go po znaczniku %1.</translation>
    </message>
    <message>
        <source>The last draft is damaged, or is from a newer Slipway.</source>
        <translation>Ostatni szkic jest uszkodzony albo pochodzi z nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Zachowano go jako %1.</translation>
    </message>
    <message>
        <source>A variable&apos;s name may hold only lower-case letters, digits and underscores.</source>
        <translation>Nazwa zmiennej może zawierać tylko małe litery, cyfry i podkreślenia.</translation>
    </message>
    <message>
        <source>The recipe &quot;%1&quot; works only with Slurm.</source>
        <translation>Przepis „%1” działa tylko ze Slurmem.</translation>
    </message>
    <message>
        <source>The cluster no longer has the script of job %1.</source>
        <translation>Klaster nie ma już skryptu zadania %1.</translation>
    </message>
    <message>
        <source>Open your own copy of it. The checker then offers what its history advises.</source>
        <translation>Otwórz własną kopię. Sprawdzanie skryptu podpowie wtedy, co wynika z jego historii.</translation>
    </message>
    <message>
        <source>A quote is not closed on this line.</source>
        <translation>W tym wierszu nie zamknięto cudzysłowu.</translation>
    </message>
    <message>
        <source>A sweep may have at most %L1 columns.</source>
        <translation>Największa liczba kolumn w przeglądzie parametrów to %L1.</translation>
    </message>
    <message>
        <source>The first row must give each column a name that starts with a letter, and &quot;%1&quot; does not.</source>
        <translation>Pierwszy wiersz musi nadać każdej kolumnie nazwę zaczynającą się od litery, a „%1” taka nie jest.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Dwie kolumny mają nazwę „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n cell(s), and the header has %1.</source>
        <translation>
            <numerusform>Ma %n komórkę, a nagłówek %1.</numerusform>
            <numerusform>Ma %n komórki, a nagłówek %1.</numerusform>
            <numerusform>Ma %n komórek, a nagłówek %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no values yet.</source>
        <translation>Nie ma jeszcze wartości.</translation>
    </message>
    <message>
        <source>A sweep may have at most %L1 rows.</source>
        <translation>Największa liczba wierszy w przeglądzie parametrów to %L1.</translation>
    </message>
    <message>
        <source>This looks like a row of units, which would become a task. Remove it, or move it down if it is one.</source>
        <translation>To wygląda na wiersz jednostek, który stałby się podzadaniem. Usuń go, a jeśli to podzadanie, przenieś niżej.</translation>
    </message>
    <message>
        <source>A template needs a name.</source>
        <translation>Szablon musi mieć nazwę.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Nie można usunąć %1: %2</translation>
    </message>
    <message>
        <source>Accounting needs the columns JobID, Submit, Start, End, and NCPUS or AllocTRES.</source>
        <translation>Dane rozliczeniowe wymagają kolumn JobID, Submit, Start, End oraz NCPUS lub AllocTRES.</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nieukończone</translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>nigdy nie działało</translation>
    </message>
    <message>
        <source>ends before it starts</source>
        <translation>kończy się przed startem</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>W nagłówku nie ma kolumny %1.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around a cell that holds &quot;%1&quot;.</source>
        <translation>Wiersz ma więcej komórek niż nagłówek. Komórkę zawierającą „%1” ujmij w cudzysłów.</translation>
    </message>
    <message>
        <source>The row needs both a job_id and a user. Remove it if it is not a job.</source>
        <translation>Wiersz wymaga zarówno job_id, jak i user. Usuń go, jeśli nie jest zadaniem.</translation>
    </message>
    <message>
        <source>The job_id %1 is used twice.</source>
        <translation>job_id %1 użyto dwukrotnie.</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>Nie można odczytać %1</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %L1 characters.</source>
        <translation>Wiersz przekracza limit liczby znaków (%L1).</translation>
    </message>
    <message>
        <source>depends on a job that was not submitted before it</source>
        <translation>zależy od zadania, którego nie zlecono wcześniej</translation>
    </message>
    <message>
        <source>refused (%1)</source>
        <translation>odrzucone (%1)</translation>
    </message>
    <message>
        <source>never started (%1)</source>
        <translation>nigdy nie ruszyło (%1)</translation>
    </message>
    <message>
        <source>no runtime</source>
        <translation>brak czasu działania</translation>
    </message>
    <message>
        <source>no estimate</source>
        <translation>brak oszacowania</translation>
    </message>
    <message>
        <source>no submit time</source>
        <translation>brak czasu zlecenia</translation>
    </message>
    <message>
        <source>no processors</source>
        <translation>brak procesorów</translation>
    </message>
    <message>
        <source>more processors than the machine has</source>
        <translation>więcej procesorów, niż ma maszyna</translation>
    </message>
    <message>
        <source>A record must be %1 numbers with spaces between them.</source>
        <translation>Rekord musi składać się z %1 liczb rozdzielonych spacjami.</translation>
    </message>
    <message>
        <source>A workload may have at most %L1 jobs.</source>
        <translation>Największa liczba zadań w obciążeniu to %L1.</translation>
    </message>
    <message>
        <source>%1 is not a workload: no header line and no log record was found.</source>
        <translation>%1 nie opisuje obciążenia: nie znaleziono ani nagłówka, ani rekordu dziennika.</translation>
    </message>
    <message>
        <source>Slipway reads Standard Workload Format logs, the output of sacct -P, and CSV files with the columns job_id, user, submit, runtime_s and sbatch_options.</source>
        <translation>Slipway odczytuje dzienniki Standard Workload Format, wynik sacct -P oraz pliki CSV z kolumnami job_id, user, submit, runtime_s i sbatch_options.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Slipway.</source>
        <translation>%1 zapisano w nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>It has not been changed. Upgrade Slipway to open it.</source>
        <translation>Plik nie został zmieniony. Zaktualizuj Slipway, aby go otworzyć.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2</source>
        <translation>Nie można użyć bazy danych %1: %2</translation>
    </message>
    <message>
        <source>It is damaged, and has been left as it is. Put a backup in its place, or move it away to start afresh.</source>
        <translation>Jest uszkodzona i pozostawiono ją bez zmian. Zastąp ją kopią zapasową albo przenieś gdzie indziej, aby zacząć od nowa.</translation>
    </message>
    <message>
        <source>What was stored before is safe. Make room on that disk, and try again.</source>
        <translation>Wcześniej zapisane dane są bezpieczne. Zwolnij miejsce na tym dysku i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Commands run on this machine.</source>
        <translation>Polecenia są wykonywane na tej maszynie.</translation>
    </message>
    <message>
        <source>The login shell ended before it ran a command: %1</source>
        <translation>Powłoka logowania zakończyła się przed wykonaniem polecenia: %1</translation>
    </message>
    <message>
        <source>Log in from a terminal to see whether it asks for something, such as a new password.</source>
        <translation>Zaloguj się z terminala i sprawdź, czy o coś nie prosi, np. o nowe hasło.</translation>
    </message>
    <message>
        <source>The text holds a NUL byte, so it is not a script.</source>
        <translation>Tekst zawiera bajt NUL, więc nie jest skryptem.</translation>
    </message>
    <message>
        <source>The command was cut off before it finished.</source>
        <translation>Polecenie przerwano przed końcem.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Nie można uruchomić %1: %2</translation>
    </message>
    <message>
        <source>The command printed more than %1 MiB.</source>
        <translation>Polecenie wypisało ponad %1 MiB.</translation>
    </message>
    <message>
        <source>The command did not finish in time.</source>
        <translation>Polecenie nie zakończyło się na czas.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2</source>
        <translation>Nie można zapisywać w %1: %2</translation>
    </message>
    <message>
        <source>SLIPWAY_SSH asks for it</source>
        <translation>wymaga tego SLIPWAY_SSH</translation>
    </message>
    <message>
        <source>you have a certificate</source>
        <translation>masz certyfikat</translation>
    </message>
    <message>
        <source>your configuration sets %1</source>
        <translation>twoja konfiguracja ustawia %1</translation>
    </message>
    <message>
        <source>Your SSH configuration cannot be read: %1</source>
        <translation>Nie można odczytać twojej konfiguracji SSH: %1</translation>
    </message>
    <message>
        <source>This computer has no X display.</source>
        <translation>Ten komputer nie ma ekranu X.</translation>
    </message>
    <message>
        <source>This computer&apos;s X display, %1, does not answer.</source>
        <translation>Ekran X tego komputera, %1, nie odpowiada.</translation>
    </message>
    <message>
        <source>Cannot save the host&apos;s key in %1: %2</source>
        <translation>Nie można zapisać klucza hosta w %1: %2</translation>
    </message>
    <message>
        <source>Logged in as %1 with the built-in SSH (libssh2 %2).</source>
        <translation>Zalogowano jako %1 przez wbudowane SSH (libssh2 %2).</translation>
    </message>
    <message>
        <source>the host is known by a certificate</source>
        <translation>host jest rozpoznawany po certyfikacie</translation>
    </message>
    <message>
        <source>the host is known by an RSA key</source>
        <translation>host jest rozpoznawany po kluczu RSA</translation>
    </message>
    <message>
        <source>you have a Kerberos ticket</source>
        <translation>masz bilet Kerberos</translation>
    </message>
    <message>
        <source>No password was given for %1.</source>
        <translation>Nie podano hasła dla %1.</translation>
    </message>
    <message>
        <source>you have a hardware key</source>
        <translation>masz klucz sprzętowy</translation>
    </message>
    <message>
        <source>libssh2 %1 cannot use RSA keys</source>
        <translation>libssh2 %1 nie obsługuje kluczy RSA</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>Hasło do klucza %1:</translation>
    </message>
    <message>
        <source>The key %1 needs a passphrase.</source>
        <translation>Klucz %1 wymaga hasła.</translation>
    </message>
    <message>
        <source>The passphrase does not open %1.</source>
        <translation>To hasło nie otwiera %1.</translation>
    </message>
    <message>
        <source>%1 is not a private key. Choose the file without .pub.</source>
        <translation>%1 nie jest kluczem prywatnym. Wybierz plik bez .pub.</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Hasło dla %1:</translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation>Logowanie anulowano.</translation>
    </message>
    <message>
        <source>%1 takes no passwords.</source>
        <translation>%1 nie przyjmuje haseł.</translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation>Oferuje: %1.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>Nie znaleziono nazwy %1.</translation>
    </message>
    <message>
        <source>Check the spelling. Many clusters are visible only on campus or through its VPN.</source>
        <translation>Sprawdź pisownię. Wiele klastrów widać tylko z sieci uczelni lub przez jej VPN.</translation>
    </message>
    <message>
        <source>Cannot reach %1 on port %2: %3.</source>
        <translation>Nie można połączyć się z %1 na porcie %2: %3.</translation>
    </message>
    <message>
        <source>Check the port. Many clusters answer only on campus or through its VPN.</source>
        <translation>Sprawdź port. Wiele klastrów odpowiada tylko w sieci uczelni lub przez jej VPN.</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked%2. Nothing was sent.</source>
        <translation>Klucz hosta %1 został unieważniony%2. Niczego nie wysłano.</translation>
    </message>
    <message>
        <source>Tell the cluster&apos;s staff.</source>
        <translation>Powiadom administratorów klastra.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed; it is now %2. Someone may be posing as the cluster, so nothing was sent.</source>
        <translation>Klucz hosta %1 zmienił się; teraz to %2. Ktoś może podszywać się pod klaster, więc niczego nie wysłano.</translation>
    </message>
    <message>
        <source>If the cluster&apos;s staff confirm the new key, remove the old one with: %1</source>
        <translation>Jeśli administratorzy klastra potwierdzą nowy klucz, usuń stary poleceniem: %1</translation>
    </message>
    <message>
        <source>The host key of %1 (%2) is not trusted. Nothing was sent.</source>
        <translation>Klucz hosta %1 (%2) nie jest zaufany. Niczego nie wysłano.</translation>
    </message>
    <message>
        <source>Compare it with the one that the cluster&apos;s staff publish, then connect again and accept it.</source>
        <translation>Porównaj go z kluczem opublikowanym przez administratorów klastra, a potem połącz się ponownie i go zaakceptuj.</translation>
    </message>
    <message>
        <source>The password or code for %1 was refused.</source>
        <translation>Hasło lub kod dla %1 odrzucono.</translation>
    </message>
    <message>
        <source>No key was accepted for %1.</source>
        <translation>Nie przyjęto żadnego klucza dla %1.</translation>
    </message>
    <message>
        <source>Check the user name, and that your public key is in ~/.ssh/authorized_keys there.</source>
        <translation>Sprawdź nazwę użytkownika i czy twój klucz publiczny jest tam w ~/.ssh/authorized_keys.</translation>
    </message>
    <message>
        <source>The server hung up: %1</source>
        <translation>Serwer się rozłączył: %1</translation>
    </message>
    <message>
        <source>the server offers no encryption that libssh2 %1 supports</source>
        <translation>serwer nie oferuje szyfrowania obsługiwanego przez libssh2 %1</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>Utracono połączenie.</translation>
    </message>
    <message>
        <source>Logged in as %1 with the system&apos;s ssh, because %2.</source>
        <translation>Zalogowano jako %1 przez systemowe ssh, ponieważ %2.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Nie można utworzyć folderu tymczasowego: %1</translation>
    </message>
    <message>
        <source>ssh could not log in to %1: %2</source>
        <translation>ssh nie mógł zalogować się do %1: %2</translation>
    </message>
    <message>
        <source>This connection carries only commands.</source>
        <translation>To połączenie przenosi tylko polecenia.</translation>
    </message>
    <message>
        <source>Cannot write in /tmp on the login node: %1</source>
        <translation>Nie można zapisywać w /tmp na węźle dostępowym: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You have not connected to %1 before. Compare the fingerprint of its %2 key with the one that the cluster&apos;s staff publish. No password or key has been sent yet.</source>
        <translation>To pierwsze połączenie z %1. Porównaj odcisk jego klucza %2 z odciskiem opublikowanym przez administratorów klastra. Nie wysłano jeszcze żadnego hasła ani klucza.</translation>
    </message>
    <message>
        <source>Is this the right host?</source>
        <translation>Czy to właściwy host?</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Zaufaj i połącz</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Logowanie</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>The password was not remembered, since the keychain cannot be used.</source>
        <translation>Hasła nie zapamiętano, bo nie można użyć pęku kluczy.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>Nie można zapisać %1.</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.</source>
        <translation>Zlecaj i śledź zadania na klastrze obliczeniowym, prawdziwym lub symulowanym.</translation>
    </message>
    <message>
        <source>A job script to open in the wizard.</source>
        <translation>Skrypt zadania do otwarcia w kreatorze.</translation>
    </message>
    <message>
        <source>The page to open on: %1.</source>
        <translation>Strona otwierana na początku: %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Jedna z wartości: %1.</translation>
    </message>
    <message>
        <source>Save the window once the page has its data, then quit.</source>
        <translation>Zapisz obraz okna, gdy strona wczyta dane, i zakończ.</translation>
    </message>
    <message>
        <source>--language must be one of: %1.</source>
        <translation>--language musi mieć jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an option nor the one script to open. See --help.</source>
        <translation>„%1” nie jest ani opcją, ani jedynym skryptem do otwarcia. Zobacz --help.</translation>
    </message>
    <message>
        <source>--page must be one of: %1.</source>
        <translation>--page musi mieć jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>--theme must be one of: %1.</source>
        <translation>--theme musi mieć jedną z wartości: %1.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Records skipped: %1, the first on line %2 (%3)</source>
        <translation>Pominięte rekordy: %1, pierwszy w wierszu %2 (%3)</translation>
    </message>
    <message>
        <source>The job cannot have GPUs of model %1 in %2.</source>
        <translation>Zadanie nie może dostać GPU modelu %1 w %2.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which no log does.</source>
        <translation>%1 po rozpakowaniu jest ponad %2 razy większy, co nie zdarza się dziennikom.</translation>
    </message>
    <message>
        <source>No command uses %1, so every task would do the same.</source>
        <translation>Żadne polecenie nie używa %1, więc każde podzadanie zrobiłoby to samo.</translation>
    </message>
    <message>
        <source>Pass the values as arguments</source>
        <translation>Przekaż wartości jako argumenty</translation>
    </message>
    <message>
        <source>Convert it under New job.</source>
        <translation>Przekształć go na stronie Nowe zadanie.</translation>
    </message>
    <message>
        <source>Part of it would never run. Check each step&apos;s request under New job.</source>
        <translation>Część nigdy by się nie uruchomiła. Sprawdź żądanie każdego kroku na stronie Nowe zadanie.</translation>
    </message>
    <message>
        <source>Rough estimate.</source>
        <translation>Zgrubne oszacowanie.</translation>
    </message>
    <message>
        <source>80% ranges.</source>
        <translation>Przedziały 80%.</translation>
    </message>
    <message>
        <source>The snapshot is %1 old.</source>
        <translation>Migawka ma %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8. In the spreadsheet, save the table as &quot;CSV UTF-8&quot;.</source>
        <translation>To nie jest UTF-8. W arkuszu zapisz tabelę jako „CSV UTF-8”.</translation>
    </message>
    <message>
        <source>The &amp; lets the script end while this command still runs, and the job&apos;s end kills the command.</source>
        <translation>Znak &amp; pozwala skryptowi zakończyć się, gdy to polecenie jeszcze działa, a koniec zadania je przerywa.</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>Zaczekaj na nie</translation>
    </message>
    <message>
        <source>All tasks of the array write to %1, and overwrite each other&apos;s lines.</source>
        <translation>Wszystkie podzadania tablicy piszą do %1 i nadpisują nawzajem swoje wiersze.</translation>
    </message>
    <message>
        <source>A quote on this line is never closed, so the job stops here.</source>
        <translation>Cudzysłów w tym wierszu nie jest zamknięty, więc zadanie zatrzyma się tutaj.</translation>
    </message>
    <message>
        <source>The deadline</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Szansa, %</translation>
    </message>
    <message>
        <source>The job is still on its way.</source>
        <translation>Zadanie jest jeszcze w drodze.</translation>
    </message>
    <message>
        <source>It is not known whether the scheduler did it: %1</source>
        <translation>Nie wiadomo, czy system kolejkowy to wykonał: %1</translation>
    </message>
    <message>
        <source>It may still do so. Look at the job&apos;s state in a moment.</source>
        <translation>Może to jeszcze zrobić. Sprawdź za chwilę stan zadania.</translation>
    </message>
    <message>
        <source>The snapshot is damaged: the value of %1 is not allowed.</source>
        <translation>Migawka jest uszkodzona: wartość %1 jest niedozwolona.</translation>
    </message>
    <message>
        <source>The file is unchanged.</source>
        <translation>Plik pozostał bez zmian.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>wiersz %1: %2</translation>
    </message>
    <message>
        <source>The cluster %1 did not list your jobs.</source>
        <translation>Klaster %1 nie podał listy twoich zadań.</translation>
    </message>
    <message>
        <source>Finished jobs may be missing. %1</source>
        <translation>Może brakować zakończonych zadań. %1</translation>
    </message>
    <message>
        <source>GPUs can be measured only on the cluster that you are connected to.</source>
        <translation>Użycie GPU można mierzyć tylko na klastrze, z którym masz połączenie.</translation>
    </message>
    <message>
        <source>With --test-only Slurm only tests the request. Remove that option to submit the job.</source>
        <translation>Z opcją --test-only Slurm tylko sprawdza żądanie. Usuń ją, aby zlecić zadanie.</translation>
    </message>
    <message>
        <source>The program was not started, or was stopped, because other users could reach it.</source>
        <translation>Program nie został uruchomiony albo został zatrzymany, ponieważ inni użytkownicy mogliby się z nim połączyć.</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>Komunikat węzła: %1</translation>
    </message>
    <message>
        <source>The display refused a request from the program.</source>
        <translation>Program zażądał od ekranu czegoś, czego mu odmówiono.</translation>
    </message>
    <message>
        <source>&quot;token_check&quot; must be a path that starts with a slash.</source>
        <translation>„token_check” musi być ścieżką zaczynającą się od ukośnika.</translation>
    </message>
    <message>
        <source>The request is not checked, because Slipway does not see the nodes of the cluster %1.</source>
        <translation>Żądanie nie jest sprawdzane, ponieważ Slipway nie widzi węzłów klastra %1.</translation>
    </message>
    <message>
        <source>Update the staging</source>
        <translation>Zaktualizuj obsługę dysku lokalnego</translation>
    </message>
    <message>
        <source>s_rt stops this job after %1, although its time limit is %2.</source>
        <translation>s_rt zatrzyma to zadanie po %1, choć jego limit czasu to %2.</translation>
    </message>
    <message>
        <source>Without %1, cancelling the job destroys its staged results.</source>
        <translation>Bez %1 anulowanie zadania niszczy jego wyniki na dysku lokalnym.</translation>
    </message>
    <message>
        <source>All tasks copy their results to one folder, and overwrite each other&apos;s files.</source>
        <translation>Wszystkie podzadania kopiują wyniki do jednego folderu i nadpisują sobie pliki.</translation>
    </message>
    <message>
        <source>The job gets $%1 as it is typed, such as %2. Few programs read that as a fraction.</source>
        <translation>Zadanie dostaje $%1 tak, jak wpisano, na przykład %2. Mało który program odczyta to jako ułamek.</translation>
    </message>
    <message>
        <source>Use decimal points</source>
        <translation>Użyj kropek dziesiętnych</translation>
    </message>
    <message>
        <source>It kept changing while it was copied.</source>
        <translation>Ciągle się zmieniał podczas kopiowania.</translation>
    </message>
    <message>
        <source>A file of that name appeared or changed there meanwhile, and was kept.</source>
        <translation>W międzyczasie pojawił się tam lub zmienił plik o tej nazwie, więc został zachowany.</translation>
    </message>
    <message numerus="yes">
        <source>The transfer is incomplete: %Ln item(s) could not be copied.</source>
        <translation>
            <numerusform>Transfer jest niepełny: nie udało się skopiować %Ln elementu.</numerusform>
            <numerusform>Transfer jest niepełny: nie udało się skopiować %Ln elementów.</numerusform>
            <numerusform>Transfer jest niepełny: nie udało się skopiować %Ln elementów.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a regular file, or its name is not UTF-8.</source>
        <translation>To nie jest zwykły plik albo jego nazwa nie jest w UTF-8.</translation>
    </message>
    <message>
        <source>A link of that name is there, and Slipway does not write through links.</source>
        <translation>Jest tam dowiązanie o tej nazwie, a Slipway nie zapisuje przez dowiązania.</translation>
    </message>
    <message>
        <source>Something of another kind has that name there.</source>
        <translation>Tę nazwę ma tam element innego rodzaju.</translation>
    </message>
    <message>
        <source>The file there is write-protected.</source>
        <translation>Plik w miejscu docelowym jest chroniony przed zapisem.</translation>
    </message>
    <message>
        <source>Two of them are named %1, and one would replace the other.</source>
        <translation>Dwa z nich mają nazwę %1 i jeden zastąpiłby drugi.</translation>
    </message>
    <message>
        <source>A download is in progress.</source>
        <translation>Trwa pobieranie.</translation>
    </message>
    <message>
        <source>The file is write-protected.</source>
        <translation>Plik jest chroniony przed zapisem.</translation>
    </message>
    <message>
        <source>It is not known whether the file was saved. Saving again is safe.</source>
        <translation>Nie wiadomo, czy plik został zapisany. Można go bezpiecznie zapisać ponownie.</translation>
    </message>
    <message>
        <source>An upload is in progress.</source>
        <translation>Trwa wysyłanie.</translation>
    </message>
    <message>
        <source>A step can wait only for one that names the same cluster.</source>
        <translation>Krok może czekać tylko na krok przeznaczony dla tego samego klastra.</translation>
    </message>
    <message>
        <source>%1 is not a plan: it lacks the key %2.</source>
        <translation>%1 nie jest planem: brakuje w nim klucza %2.</translation>
    </message>
    <message>
        <source>In %1, the value of %2 is not allowed.</source>
        <translation>W pliku %1 wartość %2 jest niedozwolona.</translation>
    </message>
    <message>
        <source>There is no forecast, because Slipway does not see the queue of the cluster %1.</source>
        <translation>Nie ma prognozy, ponieważ Slipway nie widzi kolejki klastra %1.</translation>
    </message>
    <message>
        <source>Another window has it open.</source>
        <translation>Jest otwarty w innym oknie.</translation>
    </message>
    <message>
        <source>This looks like a row of totals, which would become a task. Remove it, or move it up if it is one.</source>
        <translation>To wygląda na wiersz sum, który stałby się podzadaniem. Usuń go, a jeśli to podzadanie, przenieś go wyżej.</translation>
    </message>
    <message>
        <source>What was stored before is safe. Your quota may be used up, or the folder may be on a network disk that cannot lock files. XDG_DATA_HOME names another folder.</source>
        <translation>To, co zapisano wcześniej, jest bezpieczne. Limit miejsca mógł się wyczerpać albo folder leży na dysku sieciowym, który nie obsługuje blokad plików. Inny folder wskazuje XDG_DATA_HOME.</translation>
    </message>
    <message>
        <source>your own ssh is logged in already</source>
        <translation>twój własny ssh jest już zalogowany</translation>
    </message>
    <message>
        <source>This computer&apos;s display cannot restrict what a program sees.</source>
        <translation>Ekran tego komputera nie potrafi ograniczyć tego, co widzi program.</translation>
    </message>
    <message>
        <source>That needs the program xauth, and an X server with the SECURITY extension.</source>
        <translation>Potrzebny jest do tego program xauth i serwer X z rozszerzeniem SECURITY.</translation>
    </message>
    <message>
        <source>%1 wants more than a password.</source>
        <translation>%1 wymaga czegoś więcej niż hasła.</translation>
    </message>
    <message>
        <source>The certificate %1 has expired. Get a new one as your site&apos;s guide says.</source>
        <translation>Certyfikat %1 wygasł. Uzyskaj nowy zgodnie z instrukcją ośrodka.</translation>
    </message>
    <message>
        <source>Programs cannot be run from %1.</source>
        <translation>Nie można uruchamiać programów z %1.</translation>
    </message>
    <message>
        <source>The server allows no further session on this connection.</source>
        <translation>Serwer nie pozwala na kolejną sesję w tym połączeniu.</translation>
    </message>
    <message>
        <source>Each open terminal takes one. Slipway goes on when one is closed.</source>
        <translation>Każdy otwarty terminal zajmuje jedną. Slipway wznowi pracę po zamknięciu któregoś z nich.</translation>
    </message>
    <message>
        <source>Start this program unprotected?</source>
        <translation>Uruchomić ten program bez ochrony?</translation>
    </message>
    <message>
        <source>Unless it asks for a password itself, everyone with a job on the same node can use it as you, and read what it shows. If it listens on all addresses, so can every user of %1.</source>
        <translation>Jeśli sam nie pyta o hasło, każdy, kto ma zadanie na tym samym węźle, może go używać w twoim imieniu i czytać to, co pokazuje. Jeśli nasłuchuje na wszystkich adresach, może to każdy użytkownik %1.</translation>
    </message>
    <message>
        <source>Start unprotected</source>
        <translation>Uruchom bez ochrony</translation>
    </message>
    <message>
        <source>Give this program full access to your desktop?</source>
        <translation>Dać temu programowi pełny dostęp do pulpitu?</translation>
    </message>
    <message>
        <source>The program, and anyone who controls your account or the machines of %1, could then see your other windows and all that you type. Slipway keeps your answer for this program on this cluster.</source>
        <translation>Program oraz każdy, kto kontroluje twoje konto lub maszyny %1, mógłby wtedy widzieć twoje pozostałe okna i wszystko, co wpisujesz. Slipway zapamięta odpowiedź dla tego programu na tym klastrze.</translation>
    </message>
    <message>
        <source>Give full access</source>
        <translation>Daj pełny dostęp</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the same name exist(s) already.</source>
        <translation>
            <numerusform>Istnieje już %Ln plik o tej samej nazwie.</numerusform>
            <numerusform>Istnieją już %Ln pliki o tych samych nazwach.</numerusform>
            <numerusform>Istnieje już %Ln plików o tych samych nazwach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>The display reaches the login node, but %1&apos;s own X11 is off. A plug-in may stand in for it.</source>
        <translation>Ekran dociera do węzła dostępowego, ale własna obsługa X11 w %1 jest wyłączona. Może ją zastępować wtyczka.</translation>
    </message>
    <message>
        <source>Accounting is slow to answer.</source>
        <translation>System rozliczeń odpowiada z opóźnieniem.</translation>
    </message>
    <message>
        <source>Print each command that is sent to the cluster.</source>
        <translation>Wypisuj każde polecenie wysyłane do klastra.</translation>
    </message>
    <message>
        <source>This command lists the job&apos;s nodes: %1</source>
        <translation>To polecenie wypisuje węzły zadania: %1</translation>
    </message>
    <message>
        <source>Only %3 has %4. &quot;%1&quot; has become &quot;%2&quot;.</source>
        <translation>Tylko %3 ma %4. „%1” zamieniono na „%2”.</translation>
    </message>
    <message>
        <source>%2 waits for a whole array, not for its task %1.</source>
        <translation>%2 czeka na całą tablicę, a nie na jej podzadanie %1.</translation>
    </message>
    <message>
        <source>%1 has no task 0. The tasks are numbered from 1; the commands still count from 0.</source>
        <translation>%1 nie ma podzadania 0. Podzadania są numerowane od 1, a polecenia nadal liczą od 0.</translation>
    </message>
    <message>
        <source>The server does not allow a terminal.</source>
        <translation>Serwer nie zezwala na terminal.</translation>
    </message>
    <message>
        <source>The login node cannot open a tunnel to %1.</source>
        <translation>Węzeł dostępowy nie może otworzyć tunelu do %1.</translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 needs at least %n node(s).</source>
        <translation>
            <numerusform>Zadanie w %1 wymaga co najmniej %n węzła.</numerusform>
            <numerusform>Zadanie w %1 wymaga co najmniej %n węzłów.</numerusform>
            <numerusform>Zadanie w %1 wymaga co najmniej %n węzłów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 can have at most %n node(s).</source>
        <translation>
            <numerusform>Zadanie w %1 może mieć najwyżej %n węzeł.</numerusform>
            <numerusform>Zadanie w %1 może mieć najwyżej %n węzły.</numerusform>
            <numerusform>Zadanie w %1 może mieć najwyżej %n węzłów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s).</source>
        <translation>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per node.</source>
        <translation>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na węzeł.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na węzeł.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na węzeł.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per task.</source>
        <translation>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na proces.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na proces.</numerusform>
            <numerusform>W %1 to zadanie może mieć najwyżej %n GPU na proces.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of sacctmgr&apos;s limits.</source>
        <translation>„%1” nie jest żadnym z limitów sacctmgr.</translation>
    </message>
    <message>
        <source>The QOS %1 is defined twice.</source>
        <translation>QOS %1 zdefiniowano dwukrotnie.</translation>
    </message>
    <message>
        <source>Use your default QOS</source>
        <translation>Użyj domyślnego QOS</translation>
    </message>
    <message>
        <source>There is no reservation %1.</source>
        <translation>Nie ma rezerwacji %1.</translation>
    </message>
    <message>
        <source>The reservation %1 is only for %2.</source>
        <translation>Rezerwacja %1 jest tylko dla: %2.</translation>
    </message>
    <message>
        <source>Run without a reservation</source>
        <translation>Uruchom bez rezerwacji</translation>
    </message>
    <message>
        <source>The cluster has no licence %1.</source>
        <translation>Klaster nie ma licencji %1.</translation>
    </message>
    <message>
        <source>Use %1, where jobs can be preempted</source>
        <translation>Użyj %1, gdzie zadania mogą być wywłaszczane</translation>
    </message>
    <message>
        <source>Use the QOS %1</source>
        <translation>Użyj QOS %1</translation>
    </message>
    <message>
        <source>Use the QOS %1, whose jobs can be preempted</source>
        <translation>Użyj QOS %1, którego zadania mogą być wywłaszczane</translation>
    </message>
    <message>
        <source>Use the QOS %1, whose usage counts × %L2</source>
        <translation>Użyj QOS %1, w którym zużycie liczy się × %L2</translation>
    </message>
    <message>
        <source>the rules of the site&apos;s submit plug-in</source>
        <translation>reguły wtyczki zlecania zadań w tym ośrodku</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nie sprawdzono: %1.</translation>
    </message>
    <message>
        <source>%1 can be loaded only after other modules, such as a compiler.</source>
        <translation>%1 można załadować dopiero po innych modułach, na przykład po kompilatorze.</translation>
    </message>
    <message>
        <source>%1 can be loaded only after %2.</source>
        <translation>%1 można załadować dopiero po: %2.</translation>
    </message>
    <message>
        <source>Load %1 first</source>
        <translation>Najpierw załaduj %1</translation>
    </message>
    <message>
        <source>The cluster does not list the module %1.</source>
        <translation>Klaster nie wymienia modułu %1.</translation>
    </message>
    <message>
        <source>The job cannot run in %1, the default partition. The site&apos;s submit plug-in may send it to another.</source>
        <translation>Zadanie nie może działać w domyślnej partycji %1. Wtyczka ośrodka może skierować je do innej.</translation>
    </message>
    <message>
        <source>%1 takes only jobs in a reservation.</source>
        <translation>%1 przyjmuje tylko zadania w rezerwacji.</translation>
    </message>
    <message>
        <source>The job&apos;s time limit runs into it, so it will wait until that is over.</source>
        <translation>Limit czasu zadania na nie zachodzi, więc zadanie poczeka do ich końca.</translation>
    </message>
    <message>
        <source>The job needs nodes of the reservation %1, and will wait until that ends, in %2.</source>
        <translation>Zadanie potrzebuje węzłów rezerwacji %1 i poczeka do jej końca, czyli %2.</translation>
    </message>
    <message>
        <source>For this much memory, %1 gives the job %L2 cores and charges for them.</source>
        <translation>Przy takiej pamięci %1 przydziela i nalicza zadaniu tyle rdzeni: %L2.</translation>
    </message>
    <message>
        <source>This job needs %1.</source>
        <translation>To zadanie potrzebuje: %1.</translation>
    </message>
    <message>
        <source>%1: the limit is %2, and this job has %3.</source>
        <translation>%1: limit wynosi %2, a to zadanie ma %3.</translation>
    </message>
    <message>
        <source>An exclusive job counts for all that its nodes have.</source>
        <translation>Zadaniu na wyłączność liczy się wszystko, co mają jego węzły.</translation>
    </message>
    <message>
        <source>It would wait until there is room under the limit.</source>
        <translation>Czekałoby na miejsce w limicie.</translation>
    </message>
    <message>
        <source>Unless something that Slipway cannot see lifts the limit, it would never start.</source>
        <translation>Nigdy by nie ruszyło, chyba że limit znosi coś, czego Slipway nie widzi.</translation>
    </message>
    <message>
        <source>It would be refused.</source>
        <translation>Zostałoby odrzucone.</translation>
    </message>
    <message>
        <source>It would wait for ever.</source>
        <translation>Czekałoby bez końca.</translation>
    </message>
    <message>
        <source>%1 accepts the job: %2</source>
        <translation>%1 przyjmuje zadanie: %2</translation>
    </message>
    <message>
        <source>%1 finds no nodes for the job at present: %2</source>
        <translation>%1 nie znajduje teraz węzłów dla zadania: %2</translation>
    </message>
    <message>
        <source>%1 refuses the job: %2</source>
        <translation>%1 odrzuca zadanie: %2</translation>
    </message>
    <message>
        <source>SET BY</source>
        <translation>USTALA</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>CO</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>ZUŻYTO</translation>
    </message>
    <message>
        <source>No limits are known beside those of the partitions.</source>
        <translation>Poza limitami partycji żadne nie są znane.</translation>
    </message>
    <message>
        <source>Fair share: %1</source>
        <translation>Sprawiedliwy udział: %1</translation>
    </message>
    <message>
        <source>Hidden, or not readable at present: %1.</source>
        <translation>Ukryte lub teraz nie do odczytania: %1.</translation>
    </message>
    <message>
        <source>Show the limits on your jobs, and how much of each is in use.</source>
        <translation>Pokaż limity twoich zadań i ich wykorzystanie.</translation>
    </message>
    <message>
        <source>Usage unknown</source>
        <translation>Zużycie nieznane</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Zostało %1</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Zadania: %1</translation>
    </message>
    <message>
        <source>%L1 running, %L2 waiting</source>
        <translation>działa: %L1, czeka: %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 points. %2</source>
        <translation>Do %L1 pkt. %2</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Sprawiedliwy udział</translation>
    </message>
    <message>
        <source>Yours is %L1, which gives %L2.</source>
        <translation>Twój wynosi %L1, co daje %L2.</translation>
    </message>
    <message>
        <source>Yours is unknown.</source>
        <translation>Twój jest nieznany.</translation>
    </message>
    <message>
        <source>Time waited</source>
        <translation>Czas oczekiwania</translation>
    </message>
    <message>
        <source>A job has them all after %1.</source>
        <translation>Zadanie ma wszystkie po %1.</translation>
    </message>
    <message>
        <source>%1 gives %L2.</source>
        <translation>%1 daje %L2.</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>Rozmiar zadania</translation>
    </message>
    <message>
        <source>Smaller jobs get more.</source>
        <translation>Mniejsze zadania dostają więcej.</translation>
    </message>
    <message>
        <source>Larger jobs get more.</source>
        <translation>Większe zadania dostają więcej.</translation>
    </message>
    <message>
        <source>No limits of its own</source>
        <translation>Bez własnych limitów</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Twój domyślny</translation>
    </message>
    <message>
        <source>For every job in the partition %1</source>
        <translation>Dla każdego zadania w partycji %1</translation>
    </message>
    <message>
        <source>QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>Its jobs give way to those of: %1 (%2)</source>
        <translation>Jej zadania ustępują zadaniom z: %1 (%2)</translation>
    </message>
    <message>
        <source>You may use it</source>
        <translation>Możesz jej użyć</translation>
    </message>
    <message>
        <source>Not for you</source>
        <translation>Nie dla ciebie</translation>
    </message>
    <message>
        <source>The module %1 can be loaded only after other modules.</source>
        <translation>Moduł %1 można załadować dopiero po innych modułach.</translation>
    </message>
    <message>
        <source>Run it again, and the checker will offer to load those first.</source>
        <translation>Uruchom je ponownie, a sprawdzanie zaproponuje ich wcześniejsze załadowanie.</translation>
    </message>
    <message>
        <source>It can start when that ends, in at most %1.</source>
        <translation>Może ruszyć, gdy tamto się skończy, najpóźniej za %1.</translation>
    </message>
    <message>
        <source>It can start when enough of those end, in at most %1.</source>
        <translation>Może ruszyć, gdy skończy się dość z nich, najpóźniej za %1.</translation>
    </message>
    <message>
        <source>It can start when there is room under the limit.</source>
        <translation>Może ruszyć, gdy zwolni się miejsce w limicie.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with at least %1, or in another partition.</source>
        <translation>Anuluj je i zleć ponownie z co najmniej %1 albo w innej partycji.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with at most %1, or under another QOS or account.</source>
        <translation>Anuluj je i zleć ponownie z najwyżej %1 albo z innym QOS lub kontem.</translation>
    </message>
    <message>
        <source>The scheduler finds too little room under this limit.</source>
        <translation>System kolejkowy widzi za mało miejsca w tym limicie.</translation>
    </message>
    <message>
        <source>It asks for more nodes than the partition allows or has in service, or for too few.</source>
        <translation>Żąda więcej węzłów, niż partycja dopuszcza lub ma czynnych, albo za mało.</translation>
    </message>
    <message>
        <source>It waits for the reservation %1, which begins in %2.</source>
        <translation>Czeka na rezerwację %1, która zacznie się za %2.</translation>
    </message>
    <message>
        <source>%1 takes jobs only from a routing queue.</source>
        <translation>%1 przyjmuje zadania tylko z kolejki kierującej.</translation>
    </message>
    <message>
        <source>You are not among the users who may use %1.</source>
        <translation>Nie należysz do użytkowników, którzy mogą używać %1.</translation>
    </message>
    <message>
        <source>%1 takes no jobs of the QOS %2.</source>
        <translation>%1 nie przyjmuje zadań z QOS %2.</translation>
    </message>
    <message>
        <source>Begins in %1 and lasts %2</source>
        <translation>Zacznie się za %1 i potrwa %2</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>Skończy się za %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln węzeł</numerusform>
            <numerusform>%Ln węzły</numerusform>
            <numerusform>%Ln węzłów</numerusform>
        </translation>
    </message>
    <message>
        <source>Maintenance is under way, and is due to end in %1.</source>
        <translation>Trwają prace serwisowe, które mają się skończyć za %1.</translation>
    </message>
    <message>
        <source>Maintenance begins in %1 and lasts %2.</source>
        <translation>Prace serwisowe zaczną się za %1 i potrwają %2.</translation>
    </message>
    <message>
        <source>the limits of each QOS</source>
        <translation>limity każdego QOS</translation>
    </message>
    <message>
        <source>the flags of each QOS and its limits per user</source>
        <translation>flagi każdego QOS i jego limity na użytkownika</translation>
    </message>
    <message>
        <source>the limits of your accounts</source>
        <translation>limity twoich kont</translation>
    </message>
    <message>
        <source>the shared limits of %1</source>
        <translation>wspólne limity %1</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 licences</source>
        <translation>Licencje %1</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Działające zadania</translation>
    </message>
    <message>
        <source>Submitted jobs</source>
        <translation>Zlecone zadania</translation>
    </message>
    <message>
        <source>Billing units</source>
        <translation>Jednostki rozliczeniowe</translation>
    </message>
    <message>
        <source>Core hours</source>
        <translation>Rdzeniogodziny</translation>
    </message>
    <message>
        <source>GiB hours</source>
        <translation>GiB-godziny</translation>
    </message>
    <message>
        <source>Node hours</source>
        <translation>Węzłogodziny</translation>
    </message>
    <message>
        <source>GPU hours</source>
        <translation>Godziny GPU</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Czas działania</translation>
    </message>
    <message>
        <source>Hours of %1</source>
        <translation>Godziny: %1</translation>
    </message>
    <message>
        <source>%1 still to run</source>
        <translation>%1 pozostałe do wykonania</translation>
    </message>
    <message>
        <source>%1 per job</source>
        <translation>%1 na zadanie</translation>
    </message>
    <message>
        <source>%1 per job, at least</source>
        <translation>%1 na zadanie, co najmniej</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 na węzeł</translation>
    </message>
    <message>
        <source>%1 per user</source>
        <translation>%1 na użytkownika</translation>
    </message>
    <message>
        <source>%1 per account</source>
        <translation>%1 na konto</translation>
    </message>
    <message>
        <source>%1 in total</source>
        <translation>%1 łącznie</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>konto %1</translation>
    </message>
    <message>
        <source>%1 in account %2</source>
        <translation>%1 na koncie %2</translation>
    </message>
    <message>
        <source>whole cluster</source>
        <translation>cały klaster</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>kolejka %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
            <numerusform>jeszcze %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit is %2, and how much is in use is unknown.</source>
        <translation>%1: limit wynosi %2, a zużycie jest nieznane.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 used.</source>
        <translation>%1: zużyto %2 z %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use.</source>
        <translation>%1: w użyciu %2 z %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use, by job %4.</source>
        <translation>%1: w użyciu %2 z %3, przez zadanie %4.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use, by jobs %4.</source>
        <translation>%1: w użyciu %2 z %3, przez zadania %4.</translation>
    </message>
    <message>
        <source>May exceed the partition&apos;s time limit</source>
        <translation>Może przekraczać limit czasu partycji</translation>
    </message>
    <message>
        <source>Usage counts × %L1</source>
        <translation>Zużycie liczy się × %L1</translation>
    </message>
    <message>
        <source>Preempts %1</source>
        <translation>Wywłaszcza %1</translation>
    </message>
    <message>
        <source>other users&apos; jobs</source>
        <translation>zadania innych użytkowników</translation>
    </message>
    <message>
        <source>the reservation %1</source>
        <translation>rezerwacja %1</translation>
    </message>
    <message>
        <source>the licences %1</source>
        <translation>licencje %1</translation>
    </message>
    <message>
        <source>%1 in your environment applies to this job.</source>
        <translation>%1 z twojego środowiska dotyczy tego zadania.</translation>
    </message>
    <message>
        <source>This --%1 has no effect, since %2 in your environment overrides it. Remove that from your shell&apos;s start-up files.</source>
        <translation>To --%1 nie działa, bo pierwszeństwo ma %2 z twojego środowiska. Usuń to z plików startowych powłoki.</translation>
    </message>
    <message>
        <source>the choice between several QOS</source>
        <translation>wybór spośród kilku QOS</translation>
    </message>
    <message>
        <source>the components after the first</source>
        <translation>składniki po pierwszym</translation>
    </message>
    <message>
        <source>Choose a QOS that your account may use in this partition.</source>
        <translation>Wybierz QOS, którego twoje konto może używać w tej partycji.</translation>
    </message>
    <message>
        <source>Choose a reservation that exists and that you may use.</source>
        <translation>Wybierz rezerwację, która istnieje i której możesz użyć.</translation>
    </message>
    <message>
        <source>Ask only for licences that the cluster has, and for no more than it has.</source>
        <translation>Żądaj tylko licencji, które klaster ma, i nie więcej, niż ich ma.</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Rezerwacja</translation>
    </message>
    <message>
        <source>ENDS IN</source>
        <translation>KONIEC ZA</translation>
    </message>
    <message>
        <source>--every takes a whole number from 1 up.</source>
        <translation>--every przyjmuje liczbę całkowitą od 1 wzwyż.</translation>
    </message>
    <message>
        <source>--forecasts and --every go only with --recorded.</source>
        <translation>--forecasts i --every działają tylko z --recorded.</translation>
    </message>
    <message>
        <source>Score forecasts on a log of past jobs.</source>
        <translation>Oceń prognozy na dzienniku dawnych zadań.</translation>
    </message>
    <message>
        <source>Score against the waits in the log, not against a replay.</source>
        <translation>Oceniaj według czasów oczekiwania z dziennika, a nie według symulacji.</translation>
    </message>
    <message>
        <source>Write each job&apos;s forecast wait to this CSV file.</source>
        <translation>Zapisz prognozowane oczekiwanie każdego zadania w tym pliku CSV.</translation>
    </message>
    <message>
        <source>Forecast only every Nth job.</source>
        <translation>Prognozuj tylko co N-te zadanie.</translation>
    </message>
    <message>
        <source>It must wait for a limit that Slipway cannot simulate, or whose holders are hidden.</source>
        <translation>Musi czekać na limit, którego Slipway nie umie symulować lub który zajmują ukryte zadania.</translation>
    </message>
    <message>
        <source>It waits for job %1, whose start is unknown.</source>
        <translation>Czeka na zadanie %1, którego start jest nieznany.</translation>
    </message>
    <message>
        <source>Other users&apos; past usage is guessed from their jobs&apos; priorities.</source>
        <translation>Dawne zużycie innych użytkowników oszacowano z priorytetów ich zadań.</translation>
    </message>
    <message>
        <source>Until %1 forecasts of your jobs have been checked here, the ranges are not corrected and are often too narrow.</source>
        <translation>Dopóki nie sprawdzono tu %1 prognoz twoich zadań, przedziały nie są korygowane i często są za wąskie.</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Najwyżej %1</translation>
    </message>
    <message>
        <source>Starts in: %1. Ends in: %2.</source>
        <translation>Start za: %1. Koniec za: %2.</translation>
    </message>
    <message>
        <source>All of it ends in: %1.</source>
        <translation>Koniec całości za: %1.</translation>
    </message>
    <message>
        <source>Give each step&apos;s runtime for a closer answer.</source>
        <translation>Podaj czas działania każdego kroku, aby uzyskać dokładniejszą odpowiedź.</translation>
    </message>
    <message>
        <source>This log does not record how long its jobs waited.</source>
        <translation>Ten dziennik nie zawiera czasów oczekiwania zadań.</translation>
    </message>
    <message>
        <source>Tasks done</source>
        <translation>Ukończone podzadania</translation>
    </message>
    <message>
        <source>Time from now</source>
        <translation>Czas od teraz</translation>
    </message>
    <message>
        <source>Early (1 in 10)</source>
        <translation>Wcześnie (1 na 10)</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Prawdopodobnie</translation>
    </message>
    <message>
        <source>Late (1 in 10)</source>
        <translation>Późno (1 na 10)</translation>
    </message>
    <message>
        <source>no Max concurrent</source>
        <translation>brak limitu jednoczesnych</translation>
    </message>
    <message numerus="yes">
        <source>only the first %Ln task(s)</source>
        <translation>
            <numerusform>tylko %Ln podzadanie</numerusform>
            <numerusform>tylko %Ln pierwsze podzadania</numerusform>
            <numerusform>tylko %Ln pierwszych podzadań</numerusform>
        </translation>
    </message>
    <message>
        <source>a deadline of %1</source>
        <translation>termin %1</translation>
    </message>
    <message>
        <source>Without a runtime or earlier runs, it is taken to run until its time limit.</source>
        <translation>Bez czasu działania i wcześniejszych uruchomień przyjmuje się, że działa aż do limitu czasu.</translation>
    </message>
    <message>
        <source>time limit: %1</source>
        <translation>limit czasu: %1</translation>
    </message>
    <message>
        <source>partition: %1 (may be preempted)</source>
        <translation>partycja: %1 (możliwe wywłaszczenie)</translation>
    </message>
    <message>
        <source>Its speed on other GPUs is unknown, so the options are in the order of their starts.</source>
        <translation>Szybkość na innych GPU jest nieznana, więc opcje uporządkowano według startu.</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Koniec za</translation>
    </message>
    <message>
        <source>Max concurrent</source>
        <translation>Maks. jednocześnie</translation>
    </message>
    <message>
        <source>%1: %2 to %3 more</source>
        <translation>%1: od %2 do %3 więcej</translation>
    </message>
    <message>
        <source>%1: %2 to %3 less</source>
        <translation>%1: od %2 do %3 mniej</translation>
    </message>
    <message>
        <source>%1: no clear difference</source>
        <translation>%1: bez wyraźnej różnicy</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Różnica</translation>
    </message>
    <message>
        <source>GPU utilisation, %</source>
        <translation>Wykorzystanie GPU, %</translation>
    </message>
    <message>
        <source>GPU jobs</source>
        <translation>zadania GPU</translation>
    </message>
    <message>
        <source>Jobs left out: %1</source>
        <translation>Pominięte zadania: %1</translation>
    </message>
    <message>
        <source>Ideal</source>
        <comment>a speed-up equal to the cores</comment>
        <translation>Idealne</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <comment>of the speed-up</comment>
        <translation>Pułap</translation>
    </message>
    <message>
        <source>No number of cores makes it more than %L1 times as fast as one.</source>
        <translation>Żadna liczba rdzeni nie da więcej niż %L1 raza przyspieszenia względem jednego.</translation>
    </message>
    <message>
        <source>It rests on the queue of %1. Times such as &quot;5 min (3 min to 9 min)&quot; count from then, and give the likely value and the range that holds 80% of outcomes.</source>
        <translation>Opiera się na kolejce z %1. Czasy takie jak „5 min (od 3 min do 9 min)” liczą się od tej chwili i podają wartość prawdopodobną oraz przedział obejmujący 80% wyników.</translation>
    </message>
    <message>
        <source>The deadline is %1.</source>
        <translation>Termin to %1.</translation>
    </message>
    <message>
        <source>One likely future of the nodes</source>
        <translation>Jedna z prawdopodobnych przyszłości węzłów</translation>
    </message>
    <message>
        <source>Solid bars are running jobs, pale ones are waiting jobs, and the brightest are those of this plan.</source>
        <translation>Pełne paski to zadania działające, blade to oczekujące, a najjaskrawsze należą do tego planu.</translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation>Na czym to się opiera</translation>
    </message>
    <message>
        <source>The script of step %1</source>
        <translation>Skrypt kroku %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of times</comment>
        <translation>od %1 do %2</translation>
    </message>
    <message>
        <source>The chance would be 80% with %1.</source>
        <translation>Szansę 80% daje: %1.</translation>
    </message>
    <message>
        <source>, or with </source>
        <translation> albo </translation>
    </message>
    <message>
        <source>Without a first line such as %1, the script runs in your login shell or the queue&apos;s.</source>
        <translation>Bez pierwszego wiersza takiego jak %1 skrypt działa w twojej powłoce logowania lub powłoce kolejki.</translation>
    </message>
    <message>
        <source>%1 takes only jobs that give a time limit.</source>
        <translation>%1 przyjmuje tylko zadania z podanym limitem czasu.</translation>
    </message>
    <message>
        <source>The listing has no CPUs and no time limits. Save scontrol show job, or squeue with the columns CPUS and TIME_LIMIT.</source>
        <translation>Lista nie zawiera CPU ani limitów czasu. Zapisz scontrol show job albo squeue z kolumnami CPUS i TIME_LIMIT.</translation>
    </message>
    <message>
        <source>It was killed for virtual memory at %1, so raise that limit (vmem); how much it needs is not known.</source>
        <translation>Zostało zabite z powodu pamięci wirtualnej przy %1, więc podnieś ten limit (vmem); nie wiadomo, ile potrzebuje.</translation>
    </message>
    <message>
        <source>Advice needs to know how long the runs took. Save the accounting again with the column Elapsed.</source>
        <translation>Porada wymaga czasu trwania uruchomień. Zapisz rozliczenia ponownie z kolumną Elapsed.</translation>
    </message>
    <message>
        <source>Damaged records that were skipped: %L1, the first at line %2</source>
        <translation>Pominięte uszkodzone rekordy: %L1, pierwszy w wierszu %2</translation>
    </message>
    <message>
        <source>select=%1 gives no ncpus, so its size is the site&apos;s default. One core is assumed.</source>
        <translation>select=%1 nie podaje ncpus, więc ma rozmiar domyślny ośrodka. Przyjęto jeden rdzeń.</translation>
    </message>
    <message>
        <source>a requeued job&apos;s runs count as one, with their highest peak and longest time; add the column Submit</source>
        <translation>uruchomienia ponownie kolejkowanego zadania liczą się jako jedno, z najwyższym szczytem i najdłuższym czasem; dodaj kolumnę Submit</translation>
    </message>
    <message>
        <source>The output&apos;s file is no longer slurm-ID.out, but NAME.oID.</source>
        <translation>Plik wyjściowy to już nie slurm-ID.out, lecz NAZWA.oID.</translation>
    </message>
    <message>
        <source>the part of %1 that starts with &quot;%2&quot;</source>
        <translation>część pliku %1 zaczynającą się od „%2”</translation>
    </message>
    <message>
        <source>Skipped %1: a snapshot can only be opened alone</source>
        <translation>Pominięto %1: migawkę można otworzyć tylko osobno</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Górna granica</translation>
    </message>
    <message>
        <source>Peak, at most</source>
        <translation>Szczyt, najwyżej</translation>
    </message>
    <message>
        <source>the size of the array</source>
        <translation>rozmiar tablicy</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s staff can install system packages. Use a module, conda or a container.</source>
        <translation>Pakiety systemowe mogą instalować tylko administratorzy klastra. Użyj modułu, condy lub kontenera.</translation>
    </message>
    <message>
        <source>Few clusters let their users run sudo.</source>
        <translation>Niewiele klastrów pozwala użytkownikom uruchamiać sudo.</translation>
    </message>
    <message>
        <source>This is a path on a Windows computer. The job sees only the cluster&apos;s files, so copy yours there first.</source>
        <translation>To ścieżka na komputerze z systemem Windows. Zadanie widzi tylko pliki klastra, więc najpierw skopiuj tam swoje.</translation>
    </message>
    <message>
        <source>conda activate fails in a script that has not set conda up. Load conda&apos;s module first, or its shell hook.</source>
        <translation>conda activate nie działa w skrypcie, który nie zainicjował condy. Najpierw załaduj jej moduł albo „shell hook”.</translation>
    </message>
    <message>
        <source>Add the hook</source>
        <translation>Zainicjuj condę</translation>
    </message>
    <message>
        <source>Without --nv, the container cannot use NVIDIA GPUs, unless the site passes them on by default.</source>
        <translation>Bez --nv kontener nie może używać GPU NVIDIA, chyba że ośrodek udostępnia je domyślnie.</translation>
    </message>
    <message>
        <source>Add --nv</source>
        <translation>Dodaj --nv</translation>
    </message>
    <message>
        <source>This runs on one node. Unless the program starts work on the others itself, %1 of the job&apos;s %2 nodes stay idle.</source>
        <translation>To działa na jednym węźle. Jeśli program sam nie uruchomi pracy na pozostałych, bezczynne węzły zadania to %1 z %2.</translation>
    </message>
    <message>
        <source>No command uses $%1. Unless the program reads it itself, every task of the array does the same work.</source>
        <translation>Żadne polecenie nie używa $%1. Jeśli program sam jej nie odczytuje, każde podzadanie tablicy wykona tę samą pracę.</translation>
    </message>
    <message>
        <source>This is Python, but a shell runs a job script. Save the program in a file of its own, and run that here, as in: python main.py</source>
        <translation>To jest Python, a skrypt zadania wykonuje powłoka. Zapisz program w osobnym pliku i uruchom go tutaj, na przykład: python main.py</translation>
    </message>
    <message>
        <source>There are too few nodes for each chunk to have its own, so some will share one.</source>
        <translation>Węzłów jest za mało, by każdy fragment miał własny, więc niektóre trafią na ten sam.</translation>
    </message>
    <message>
        <source>%1 is not among the staged inputs, so the job will not find it.</source>
        <translation>%1 nie ma wśród danych kopiowanych na węzeł, więc zadanie go nie znajdzie.</translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation>Skopiuj także ten plik</translation>
    </message>
    <message>
        <source>No partition is marked as the default, so the job should name one.</source>
        <translation>Żadna partycja nie jest oznaczona jako domyślna, więc zadanie powinno ją wskazać.</translation>
    </message>
    <message>
        <source>The job gives no time limit, so it gets %1. A limit that is no longer than it needs lets it start sooner.</source>
        <translation>Zadanie nie podaje limitu czasu, więc dostaje %1. Limit nie dłuższy niż potrzeba pozwala mu wystartować wcześniej.</translation>
    </message>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 nie jest tekstem.</translation>
    </message>
    <message>
        <source>If it is an archive, unpack it. If it is a spreadsheet, save it as CSV.</source>
        <translation>Jeśli to archiwum, rozpakuj je. Jeśli to arkusz, zapisz go jako CSV.</translation>
    </message>
    <message>
        <source>Only the largest task was measured. In Slurm, the column TRESUsageInTot has them all.</source>
        <translation>Zmierzono tylko największy proces. W Slurmie wszystkie obejmuje kolumna TRESUsageInTot.</translation>
    </message>
    <message>
        <source>Accounting does not show that every node was measured. It misses what is started through ssh.</source>
        <translation>Z rozliczeń nie wynika, że zmierzono każdy węzeł. Nie obejmują one tego, co uruchomiono przez ssh.</translation>
    </message>
    <message>
        <source>Accounting has no measurement of one of the steps.</source>
        <translation>W rozliczeniach brak pomiaru jednego z kroków.</translation>
    </message>
    <message>
        <source>The steps may have run side by side. The columns Start and End would tell.</source>
        <translation>Kroki mogły działać równocześnie. Rozstrzygnęłyby to kolumny Start i End.</translation>
    </message>
    <message>
        <source>The samples may have missed the moment at which it used most.</source>
        <translation>Próbki mogły ominąć chwilę największego zużycia.</translation>
    </message>
    <message>
        <source>It reached the request without a kill, so the peak probably includes cached files, and the job may need less.</source>
        <translation>Zadanie osiągnęło żądaną wielkość i nie zostało zabite, więc szczyt zapewne obejmuje pliki w pamięci podręcznej, a potrzeba może być mniejsza.</translation>
    </message>
    <message>
        <source>This is for one node. The column NNodes would tell whether there were more.</source>
        <translation>To wartość dla jednego węzła. Czy było ich więcej, pokazałaby kolumna NNodes.</translation>
    </message>
    <message>
        <source>Its nodes differ, and each must be given what the busiest needs.</source>
        <translation>Jego węzły się różnią, a każdy musi dostać tyle, ile potrzebuje najbardziej obciążony.</translation>
    </message>
    <message>
        <source>The program asked for more memory than the job had.</source>
        <translation>Program zażądał więcej pamięci, niż miało zadanie.</translation>
    </message>
    <message>
        <source>%1 is a scheduler&apos;s output, but lists no job that has started.</source>
        <translation>%1 to wynik systemu kolejkowego, ale nie zawiera żadnego uruchomionego zadania.</translation>
    </message>
    <message>
        <source>It was moved to another server: %1</source>
        <translation>Przeniesiono je na inny serwer: %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>Pominięto %1: %2</translation>
    </message>
    <message>
        <source>%1 is taken to be a file. If it is a folder, put a / after it and convert again.</source>
        <translation>Przyjęto, że %1 to plik. Jeśli to folder, dodaj na końcu / i przekonwertuj ponownie.</translation>
    </message>
    <message>
        <source>This seems to be Slurm&apos;s JSON, but it is damaged or cut short: %1.</source>
        <translation>To wygląda na JSON Slurma, ale jest uszkodzony lub ucięty: %1.</translation>
    </message>
    <message>
        <source>This seems to be Slurm&apos;s JSON, but it lists no jobs, nodes or partitions.</source>
        <translation>To wygląda na JSON Slurma, ale nie zawiera zadań, węzłów ani partycji.</translation>
    </message>
    <message>
        <source>A + marks the smallest of several nodes, which all are taken to be. sinfo -N lists each.</source>
        <translation>Znak + oznacza najmniejszy z kilku węzłów i ten rozmiar przyjęto dla wszystkich. sinfo -N wypisuje każdy z osobna.</translation>
    </message>
    <message>
        <source>This seems to be the output of sacct with its lines wrapped.</source>
        <translation>To wygląda na wynik sacct z zawiniętymi wierszami.</translation>
    </message>
    <message>
        <source>This seems to be the output of sacct with the spaces between its columns squeezed.</source>
        <translation>To wygląda na wynik sacct ze zredukowanymi odstępami między kolumnami.</translation>
    </message>
    <message>
        <source>Its columns cannot be told apart. Save it with sacct -P &gt; FILE.</source>
        <translation>Nie da się rozróżnić kolumn. Zapisz wynik poleceniem sacct -P &gt; PLIK.</translation>
    </message>
    <message>
        <source>Slurm&apos;s JSON does not say which partition is the default. The text of scontrol show partition does.</source>
        <translation>JSON Slurma nie podaje, która partycja jest domyślna. Podaje to tekst z scontrol show partition.</translation>
    </message>
    <message>
        <source>This line is not UTF-8, and converting would damage it. Save the script as UTF-8.</source>
        <translation>Ten wiersz nie jest w UTF-8 i konwersja by go uszkodziła. Zapisz skrypt w UTF-8.</translation>
    </message>
    <message>
        <source>This line stands above the script&apos;s header. If it is a prompt or a title, remove it.</source>
        <translation>Ten wiersz stoi nad nagłówkiem skryptu. Jeśli to znak zachęty lub tytuł, usuń go.</translation>
    </message>
    <message>
        <source>The job still starts in %1. Another cluster may not have that folder.</source>
        <translation>Zadanie nadal startuje w %1. Inny klaster może nie mieć tego folderu.</translation>
    </message>
    <message>
        <source>%1 ignores &quot;%2&quot; where it stands, so it stays a comment.</source>
        <translation>%1 pomija „%2” w tym miejscu, więc pozostaje to komentarzem.</translation>
    </message>
    <message>
        <source>%1 seems to be the output of sacct, but none of its rows can be read (line %2: %3).</source>
        <translation>%1 wygląda na wynik sacct, ale nie można odczytać żadnego wiersza (wiersz %2: %3).</translation>
    </message>
    <message>
        <source>a number that cannot be read</source>
        <translation>liczba, której nie można odczytać</translation>
    </message>
    <message>
        <source>Slipway cannot change that in a queued job under %1.</source>
        <translation>Slipway nie może tego zmienić w oczekującym zadaniu w systemie %1.</translation>
    </message>
    <message>
        <source>Cancel the job, and submit it again.</source>
        <translation>Anuluj zadanie i zleć je ponownie.</translation>
    </message>
    <message>
        <source>Job %1 is not an array.</source>
        <translation>Zadanie %1 nie jest tablicą zadań.</translation>
    </message>
    <message>
        <source>A simulated job can wait only for an earlier job of yours.</source>
        <translation>Symulowane zadanie może czekać tylko na twoje wcześniejsze zadanie.</translation>
    </message>
    <message>
        <source>Remove the lines for a long run</source>
        <translation>Usuń wiersze długiego przebiegu</translation>
    </message>
    <message>
        <source>A staged job starts in an empty folder each time, so a long run would not find its checkpoints.</source>
        <translation>Zadanie na dysku węzła zaczyna za każdym razem w pustym folderze, więc długi przebieg nie znalazłby swoich punktów kontrolnych.</translation>
    </message>
    <message>
        <source>The lines for a long run will not queue this job again under %1.</source>
        <translation>Wiersze długiego przebiegu nie wstawią tego zadania ponownie do kolejki w systemie %1.</translation>
    </message>
    <message>
        <source>Write them again</source>
        <translation>Zapisz je na nowo</translation>
    </message>
    <message>
        <source>A job in %1 can be preempted. It then starts again from the beginning, and overwrites its log.</source>
        <translation>Zadanie w %1 może zostać wywłaszczone. Zaczyna wtedy od początku i nadpisuje swój dziennik.</translation>
    </message>
    <message>
        <source>Append to the log</source>
        <translation>Dopisuj do dziennika</translation>
    </message>
    <message>
        <source>--time takes a time such as 90, 1:30:00 or 2-00:00:00.</source>
        <translation>--time przyjmuje czas, np. 90, 1:30:00 lub 2-00:00:00.</translation>
    </message>
    <message>
        <source>--throttle takes a number of tasks, or 0 for no limit.</source>
        <translation>--throttle przyjmuje liczbę podzadań albo 0, czyli bez limitu.</translation>
    </message>
    <message>
        <source>Change a queued job in place.</source>
        <translation>Zmień oczekujące zadanie bez ponownego zlecania.</translation>
    </message>
    <message>
        <source>Its time limit, written as for sbatch.</source>
        <translation>Jego limit czasu, zapisany jak dla sbatch.</translation>
    </message>
    <message>
        <source>Its partition or queue.</source>
        <translation>Jego partycja lub kolejka.</translation>
    </message>
    <message>
        <source>Its QOS.</source>
        <translation>Jego QOS.</translation>
    </message>
    <message>
        <source>How many of an array&apos;s tasks may run at once, or 0 for all.</source>
        <translation>Ile podzadań tablicy może działać naraz; 0 oznacza wszystkie.</translation>
    </message>
    <message>
        <source>Neither Slipway nor the cluster has the script of job %1.</source>
        <translation>Ani Slipway, ani klaster nie mają skryptu zadania %1.</translation>
    </message>
    <message>
        <source>Nothing is kept of job %1.</source>
        <translation>Nic nie zachowano z zadania %1.</translation>
    </message>
    <message>
        <source>Print a job&apos;s script as it was submitted.</source>
        <translation>Wypisz skrypt zadania w postaci, w jakiej go zlecono.</translation>
    </message>
    <message>
        <source>Print a report on a job for a help desk.</source>
        <translation>Wypisz raport o zadaniu dla pomocy technicznej.</translation>
    </message>
    <message>
        <source>Delete what this computer keeps of jobs.</source>
        <translation>Usuń to, co ten komputer zachował z zadań.</translation>
    </message>
    <message>
        <source>%1 has changed only in the target, and is left as it is.</source>
        <translation>Plik %1 zmienił się tylko w miejscu docelowym i pozostaje bez zmian.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln file(s), %1.</source>
        <translation>
            <numerusform>Skopiowano %Ln plik, %1.</numerusform>
            <numerusform>Skopiowano %Ln pliki, %1.</numerusform>
            <numerusform>Skopiowano %Ln plików, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. Wait for them to start, or add --change-waiting-jobs.</source>
        <translation>Nic nie skopiowano. Poczekaj, aż wystartują, albo dodaj --change-waiting-jobs.</translation>
    </message>
    <message>
        <source>These may have changed on both sides, and were left as they are:</source>
        <translation>Te pliki mogły zmienić się po obu stronach i pozostały bez zmian:</translation>
    </message>
    <message>
        <source>--overwrite replaces them.</source>
        <translation>--overwrite je zastępuje.</translation>
    </message>
    <message>
        <source>Name both folders.</source>
        <translation>Podaj oba foldery.</translation>
    </message>
    <message>
        <source>It is not a folder.</source>
        <translation>To nie jest folder.</translation>
    </message>
    <message>
        <source>Also replace the files that have changed in the target.</source>
        <translation>Zastąp także pliki, które zmieniły się w miejscu docelowym.</translation>
    </message>
    <message>
        <source>Send a folder&apos;s changes to the cluster.</source>
        <translation>Wyślij zmiany w folderze na klaster.</translation>
    </message>
    <message>
        <source>Go on although jobs wait to start in that folder.</source>
        <translation>Kontynuuj, choć w tym folderze czekają na start zadania.</translation>
    </message>
    <message>
        <source>Fetch a folder&apos;s changes from the cluster.</source>
        <translation>Pobierz zmiany w folderze z klastra.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that the scheduler takes.</source>
        <translation>„%1” nie jest nazwą, którą przyjmuje system kolejkowy.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Nie ma nic do zmiany.</translation>
    </message>
    <message>
        <source>The project&apos;s folder is no longer there.</source>
        <translation>Folderu projektu już nie ma.</translation>
    </message>
    <message>
        <source>Another transfer of this project is in progress.</source>
        <translation>Trwa inny transfer tego projektu.</translation>
    </message>
    <message>
        <source>You have no job %1.</source>
        <translation>Nie masz zadania %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Kod wyjścia</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Sygnał</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Szczyt pamięci</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation>Koniec pliku %1</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>ukryte</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Klaster</translation>
    </message>
    <message>
        <source>Slipway&apos;s reading</source>
        <translation>Diagnoza Slipway</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Próby</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>Modules that the script loads</source>
        <translation>Moduły ładowane przez skrypt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skrypt</translation>
    </message>
    <message>
        <source>The script is not kept here.</source>
        <translation>Skrypt nie jest tu przechowywany.</translation>
    </message>
    <message>
        <source>%1 could not start, and is on hold.</source>
        <translation>%1 nie mogło wystartować i jest wstrzymane.</translation>
    </message>
    <message>
        <source>%1 was preempted, and was put back in the queue.</source>
        <translation>%1 zostało wywłaszczone i wróciło do kolejki.</translation>
    </message>
    <message>
        <source>%1 was put back in the queue.</source>
        <translation>%1 wróciło do kolejki.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) could not start, and are on hold.</source>
        <translation>
            <numerusform>%Ln zadanie nie mogło wystartować i jest wstrzymane.</numerusform>
            <numerusform>%Ln zadania nie mogły wystartować i są wstrzymane.</numerusform>
            <numerusform>%Ln zadań nie mogło wystartować i jest wstrzymanych.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were preempted, and were put back in the queue.</source>
        <translation>
            <numerusform>%Ln zadanie zostało wywłaszczone i wróciło do kolejki.</numerusform>
            <numerusform>%Ln zadania zostały wywłaszczone i wróciły do kolejki.</numerusform>
            <numerusform>%Ln zadań zostało wywłaszczonych i wróciło do kolejki.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were put back in the queue.</source>
        <translation>
            <numerusform>%Ln zadanie wróciło do kolejki.</numerusform>
            <numerusform>%Ln zadania wróciły do kolejki.</numerusform>
            <numerusform>%Ln zadań wróciło do kolejki.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 after %2 on %3</source>
        <translation>%1 po %2 na %3</translation>
    </message>
    <message>
        <source>%1 for %2 on %3</source>
        <translation>%1 od %2 na %3</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Ponownie w kolejce</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>It ran out of time in attempt %1, and was not queued again.</source>
        <translation>Zabrakło mu czasu w próbie %1 i nie wróciło do kolejki.</translation>
    </message>
    <message>
        <source>Check that the program resumes from its checkpoints, and run it again.</source>
        <translation>Sprawdź, czy program wznawia pracę od punktów kontrolnych, i uruchom je ponownie.</translation>
    </message>
    <message>
        <source>The program stopped with &quot;%1&quot;.</source>
        <translation>Program zakończył się komunikatem „%1”.</translation>
    </message>
    <message>
        <source>The end of its output may say more.</source>
        <translation>Koniec jego wyjścia może powiedzieć więcej.</translation>
    </message>
    <message>
        <source>It was put back in the queue, and rests a moment before it may start again.</source>
        <translation>Wróciło do kolejki i chwilę odczeka, zanim będzie mogło znów wystartować.</translation>
    </message>
    <message>
        <source>%1 does not give a script back. Slipway keeps those that it submits.</source>
        <translation>%1 nie zwraca skryptów. Slipway zachowuje te, które sam zleca.</translation>
    </message>
    <message>
        <source>You may shorten a time limit here, and only staff can extend one.</source>
        <translation>Tutaj możesz skrócić limit czasu, a wydłużyć go mogą tylko administratorzy.</translation>
    </message>
    <message>
        <source>Under %1 a job cannot put itself back in the queue.</source>
        <translation>W systemie %1 zadanie nie może samo wrócić do kolejki.</translation>
    </message>
    <message>
        <source>Some commas here have a space after them and some do not. If they lie within values, put semicolons between the values.</source>
        <translation>Po niektórych przecinkach jest tu spacja, a po innych nie. Jeśli należą do wartości, oddziel wartości średnikami.</translation>
    </message>
    <message>
        <source>Write a name and its values, such as: lr = 0.1, 0.01</source>
        <translation>Wpisz nazwę i jej wartości, np.: lr = 0.1, 0.01</translation>
    </message>
    <message>
        <source>%1 takes only a range of tasks, and those that are skipped would empty their logs.</source>
        <translation>%1 przyjmuje tylko zakres podzadań, a pominięte wyczyściłyby swoje dzienniki.</translation>
    </message>
    <message>
        <source>Run one range at a time, or give the logs a folder and no name.</source>
        <translation>Uruchamiaj po jednym zakresie albo podaj dla dzienników sam folder, bez nazwy.</translation>
    </message>
    <message>
        <source>Job %1 has not succeeded.</source>
        <translation>Zadanie %1 nie zakończyło się powodzeniem.</translation>
    </message>
    <message>
        <source>Resume the pipeline from the Jobs page.</source>
        <translation>Wznów potok na stronie Zadania.</translation>
    </message>
    <message>
        <source>A pipeline is being submitted.</source>
        <translation>Trwa zlecanie potoku.</translation>
    </message>
    <message>
        <source>Not completed</source>
        <translation>Nieukończone</translation>
    </message>
    <message>
        <source>Type the label of a number in the logs, such as loss=, to plot it.</source>
        <translation>Wpisz etykietę liczby z dzienników, np. loss=, aby ją wykreślić.</translation>
    </message>
    <message>
        <source>No log has a number after that label yet.</source>
        <translation>W żadnym dzienniku nie ma jeszcze liczby po tej etykiecie.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>Replacing them loses the versions on the cluster.</source>
        <translation>Zastąpienie ich oznacza utratę wersji na klastrze.</translation>
    </message>
    <message>
        <source>Replacing them loses the versions on this computer.</source>
        <translation>Zastąpienie ich oznacza utratę wersji na tym komputerze.</translation>
    </message>
    <message>
        <source>To leave them as they were submitted, give this job another folder, or wait for them to start.</source>
        <translation>Aby zostały takie, jak je zlecono, daj temu zadaniu inny folder albo poczekaj, aż wystartują.</translation>
    </message>
    <message>
        <source>Send the changes</source>
        <translation>Wyślij zmiany</translation>
    </message>
    <message>
        <source>That would change the files of jobs that have yet to start, or to start again: %1.</source>
        <translation>To zmieniłoby pliki zadań, które dopiero wystartują lub wystartują ponownie: %1.</translation>
    </message>
    <message>
        <source>To leave one out, put its name in .gitignore, with no slash after it.</source>
        <translation>Aby coś pominąć, wpisz nazwę do .gitignore, bez ukośnika na końcu.</translation>
    </message>
    <message>
        <source>This pipeline was begun on another cluster.</source>
        <translation>Ten potok rozpoczęto na innym klastrze.</translation>
    </message>
    <message>
        <source>Choose that one to resume it.</source>
        <translation>Wybierz tamten klaster, aby go wznowić.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) differ(s) between this computer and the cluster.</source>
        <translation>
            <numerusform>%Ln plik różni się między tym komputerem a klastrem.</numerusform>
            <numerusform>%Ln pliki różnią się między tym komputerem a klastrem.</numerusform>
            <numerusform>%Ln plików różni się między tym komputerem a klastrem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in that folder have yet to start, or to start again, and would run with the changed files:</source>
        <translation>
            <numerusform>%Ln zadanie w tym folderze dopiero wystartuje (lub wystartuje ponownie) i użyłoby zmienionych plików:</numerusform>
            <numerusform>%Ln zadania w tym folderze dopiero wystartują (lub wystartują ponownie) i użyłyby zmienionych plików:</numerusform>
            <numerusform>%Ln zadań w tym folderze dopiero wystartuje (lub wystartuje ponownie) i użyłoby zmienionych plików:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged, or is from a newer Slipway.</source>
        <translation>Plik %1 jest uszkodzony lub pochodzi z nowszej wersji Slipway.</translation>
    </message>
    <message>
        <source>Until it is removed, launchers remember nothing.</source>
        <translation>Dopóki nie zostanie usunięty, aplikacje niczego nie zapamiętują.</translation>
    </message>
    <message>
        <source>The command runs in bash, which has no %1.</source>
        <translation>Polecenie działa w powłoce bash, która nie ma %1.</translation>
    </message>
    <message>
        <source>Write export NAME=value.</source>
        <translation>Napisz export NAZWA=wartość.</translation>
    </message>
    <message>
        <source>There is no Jupyter in %1.</source>
        <translation>W %1 nie ma Jupytera.</translation>
    </message>
    <message>
        <source>Give the folder of an environment in which it is installed.</source>
        <translation>Podaj folder środowiska, w którym jest zainstalowany.</translation>
    </message>
    <message>
        <source>The node has no %1 server or Xpra.</source>
        <translation>Węzeł nie ma serwera %1 ani Xpra.</translation>
    </message>
    <message>
        <source>Run it in an image that has one, or use a plain X11 window.</source>
        <translation>Uruchom go w obrazie, który go ma, lub użyj zwykłego okna X11.</translation>
    </message>
    <message>
        <source>The node has no folder %1.</source>
        <translation>Na węźle nie ma folderu %1.</translation>
    </message>
    <message>
        <source>The job has no variable $%1.</source>
        <translation>Zadanie nie ma zmiennej $%1.</translation>
    </message>
    <message>
        <source>For a dollar sign itself, write \$.</source>
        <translation>Sam znak dolara zapisz jako \$.</translation>
    </message>
    <message>
        <source>The folder to bind, %1, does not exist on the node.</source>
        <translation>Folder do podpięcia, %1, nie istnieje na węźle.</translation>
    </message>
    <message>
        <source>The node cannot open the image %1.</source>
        <translation>Węzeł nie może otworzyć obrazu %1.</translation>
    </message>
    <message>
        <source>The container&apos;s runtime has no option %1.</source>
        <translation>Program uruchamiający kontener nie ma opcji %1.</translation>
    </message>
    <message>
        <source>The node has no module %1.</source>
        <translation>Na węźle nie ma modułu %1.</translation>
    </message>
    <message>
        <source>The login node cannot reach the job&apos;s node: %1</source>
        <translation>Węzeł dostępowy nie może połączyć się z węzłem zadania: %1</translation>
    </message>
    <message>
        <source>With this scheduler, only ssh leads into a job that is already running.</source>
        <translation>W tym systemie kolejkowym do działającego zadania można wejść tylko przez ssh.</translation>
    </message>
    <message>
        <source>Its last line was: %1</source>
        <translation>Jego ostatni wiersz: %1</translation>
    </message>
    <message>
        <source>%1 went to the background. The job goes on until it ends.</source>
        <translation>Program %1 przeszedł w tło. Zadanie trwa do jego zakończenia.</translation>
    </message>
    <message>
        <source>This shell ends with the connection. To last, it needs Perl on the login node and room in your home folder.</source>
        <translation>Ta powłoka kończy się wraz z połączeniem. Aby przetrwać, potrzebuje Perla na węźle dostępowym i miejsca w folderze domowym.</translation>
    </message>
    <message>
        <source>The program runs, but the login node allows no tunnel to it.</source>
        <translation>Program działa, ale węzeł dostępowy nie pozwala na tunel do niego.</translation>
    </message>
    <message>
        <source>Its sshd may have AllowTcpForwarding off. Only the cluster&apos;s staff can change that.</source>
        <translation>Jego sshd może mieć wyłączone AllowTcpForwarding. Mogą to zmienić tylko administratorzy.</translation>
    </message>
    <message>
        <source>The login node cannot reach port %1 of %2, where the program waits.</source>
        <translation>Węzeł dostępowy nie może połączyć się z portem %1 na %2, gdzie czeka program.</translation>
    </message>
    <message>
        <source>A firewall may stand between them. Slipway goes on trying.</source>
        <translation>Może je dzielić zapora. Slipway próbuje dalej.</translation>
    </message>
    <message>
        <source>The job&apos;s sshd gave no usable user name or key.</source>
        <translation>Serwer sshd zadania nie podał poprawnej nazwy użytkownika lub klucza.</translation>
    </message>
    <message>
        <source>Choose an image, or type its path.</source>
        <translation>Wybierz obraz albo wpisz jego ścieżkę.</translation>
    </message>
    <message>
        <source>VS Code&apos;s command, code, is not on this computer&apos;s PATH.</source>
        <translation>Polecenia VS Code, code, nie ma w PATH tego komputera.</translation>
    </message>
    <message>
        <source>In VS Code, choose Remote-SSH: Connect to Host, and then %1.</source>
        <translation>W VS Code wybierz Remote-SSH: Connect to Host, a potem %1.</translation>
    </message>
    <message>
        <source>%1 is not on this computer&apos;s PATH.</source>
        <translation>Programu %1 nie ma w PATH tego komputera.</translation>
    </message>
    <message>
        <source>Install it, or connect another viewer to 127.0.0.1, port %1, and use Copy the password.</source>
        <translation>Zainstaluj go albo połącz innego klienta z 127.0.0.1, port %1, i użyj Kopiuj hasło.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of this launcher, followed by = and a value.</source>
        <translation>„%1” nie jest polem tej aplikacji ze znakiem = i wartością.</translation>
    </message>
    <message>
        <source>Its fields are: %1.</source>
        <translation>Jej pola to: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value for %2.</source>
        <translation>„%1” nie jest wartością dla %2.</translation>
    </message>
    <message>
        <source>Desktops</source>
        <translation>Pulpity</translation>
    </message>
    <message>
        <source>The login node has no VNC server or Xpra. The compute nodes or an image may have one.</source>
        <translation>Węzeł dostępowy nie ma serwera VNC ani Xpra. Mogą go mieć węzły robocze lub obraz.</translation>
    </message>
    <message>
        <source>The image cannot be inspected.</source>
        <translation>Nie można zbadać obrazu.</translation>
    </message>
    <message>
        <source>%1 does not exist on the cluster.</source>
        <translation>%1 nie istnieje na klastrze.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Niczego nie zlecono.</translation>
    </message>
    <message>
        <source>This launcher has no preset &quot;%1&quot; on this cluster.</source>
        <translation>Ta aplikacja nie ma zestawu „%1” na tym klastrze.</translation>
    </message>
    <message>
        <source>No job %1 of that launcher is in the queue.</source>
        <translation>W kolejce nie ma zadania %1 tej aplikacji.</translation>
    </message>
    <message>
        <source>There is no launcher &quot;%1&quot;.</source>
        <translation>Nie ma aplikacji „%1”.</translation>
    </message>
    <message>
        <source>With --job, only x11=true can be set.</source>
        <translation>Z --job można ustawić tylko x11=true.</translation>
    </message>
    <message>
        <source>Start an app, such as jupyter or shell, and connect to it.</source>
        <translation>Uruchom aplikację, np. jupyter lub shell, i połącz się z nią.</translation>
    </message>
    <message>
        <source>Fill in one of its fields.</source>
        <translation>Wypełnij jedno z jej pól.</translation>
    </message>
    <message>
        <source>Start from a preset that was saved in the window.</source>
        <translation>Zacznij od zestawu zapisanego w oknie.</translation>
    </message>
    <message>
        <source>Return to the app in this job, or open a shell in any job of yours.</source>
        <translation>Wróć do aplikacji w tym zadaniu lub otwórz powłokę w dowolnym swoim zadaniu.</translation>
    </message>
    <message>
        <source>Write each variable as NAME=value.</source>
        <translation>Zapisz każdą zmienną jako NAZWA=wartość.</translation>
    </message>
    <message>
        <source>A quote is left open in the container&apos;s options.</source>
        <translation>W opcjach kontenera jest niezamknięty cudzysłów.</translation>
    </message>
    <message>
        <source>An image&apos;s name cannot start with a dash.</source>
        <translation>Nazwa obrazu nie może zaczynać się od myślnika.</translation>
    </message>
    <message>
        <source>Only a bash script can run in a container.</source>
        <translation>W kontenerze może działać tylko skrypt bash.</translation>
    </message>
    <message>
        <source>Put %1 before the program in this line: %2</source>
        <translation>Wstaw %1 przed programem w tym wierszu: %2</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Niewykorzystane</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Wcześniejsze uruchomienia</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Zalecenie</translation>
    </message>
    <message>
        <source>by user</source>
        <translation>według użytkownika</translation>
    </message>
    <message>
        <source>by account</source>
        <translation>według konta</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>według partycji</translation>
    </message>
    <message>
        <source>by job name</source>
        <translation>według nazwy zadania</translation>
    </message>
    <message>
        <source>Percent of all cores</source>
        <translation>Procent wszystkich rdzeni</translation>
    </message>
    <message>
        <source>Percent of all GPUs</source>
        <translation>Procent wszystkich GPU</translation>
    </message>
    <message>
        <source>How many there are is not known. Open the cluster, or a folder that also has its nodes.</source>
        <translation>Ich liczba nie jest znana. Otwórz klaster albo folder, który zawiera też jego węzły.</translation>
    </message>
    <message>
        <source>When should I submit?</source>
        <translation>Kiedy wysłać zadanie?</translation>
    </message>
    <message>
        <source>Hour of submission, by this computer&apos;s clock</source>
        <translation>Godzina wysłania, według zegara tego komputera</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>KLUCZ</translation>
    </message>
    <message>
        <source>CORE-HOURS</source>
        <translation>RDZENIOGODZINY</translation>
    </message>
    <message>
        <source>UNUSED GIB-HOURS</source>
        <translation>NIEWYKORZYSTANE GIB-GODZINY</translation>
    </message>
    <message>
        <source>Sum them by user, account, partition or name.</source>
        <translation>Zsumuj je według user, account, partition lub name.</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, od</translation>
    </message>
    <message>
        <source>No job matches.</source>
        <translation>Żadne zadanie nie pasuje.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nie zmierzono</translation>
    </message>
    <message>
        <source>Jobs: %L1, submitted from %2 to %3. Out of memory: %L4. Of what they requested, they used: memory %5, CPU %6, time %7. Unused GiB-hours: %8.</source>
        <translation>Zadania: %L1, wysłane od %2 do %3. Brak pamięci: %L4. Wykorzystana część zamówienia: pamięć %5, CPU %6, czas %7. Niewykorzystane GiB-godziny: %8.</translation>
    </message>
    <message>
        <source>Unused GiB-h</source>
        <translation>Strata GiBh</translation>
    </message>
    <message>
        <source>The lower a job lies, the more it left unused.</source>
        <translation>Im niżej leży zadanie, tym więcej pamięci nie wykorzystało.</translation>
    </message>
    <message>
        <source>Accounting here does not say where other users&apos; jobs ran.</source>
        <translation>Rozliczenia nie podają tu, gdzie działały zadania innych użytkowników.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; cannot be read.</source>
        <translation>%1: nie można odczytać „%2”.</translation>
    </message>
    <message>
        <source>Give the cores as a whole number.</source>
        <translation>Podaj rdzenie jako liczbę całkowitą.</translation>
    </message>
    <message>
        <source>Give the memory like 256G.</source>
        <translation>Podaj pamięć w postaci 256G.</translation>
    </message>
    <message>
        <source>Give the GPUs like 4, or like a100:4.</source>
        <translation>Podaj GPU w postaci 4 lub a100:4.</translation>
    </message>
    <message>
        <source>Nodes need names, such as node[01-16].</source>
        <translation>Węzły muszą mieć nazwy, np. node[01-16].</translation>
    </message>
    <message>
        <source>A partition needs a name of one word.</source>
        <translation>Nazwa partycji musi być jednym słowem.</translation>
    </message>
    <message>
        <source>Give the time limit like 12 h, 2 d or 2-00:00:00.</source>
        <translation>Podaj limit czasu w postaci 12 h, 2 d lub 2-00:00:00.</translation>
    </message>
    <message>
        <source>%1: there is no node %2.</source>
        <translation>%1: nie ma węzła %2.</translation>
    </message>
    <message>
        <source>%1: name its nodes, or write ALL.</source>
        <translation>%1: wymień jej węzły albo wpisz ALL.</translation>
    </message>
    <message>
        <source>A cluster needs a partition.</source>
        <translation>Klaster musi mieć partycję.</translation>
    </message>
    <message>
        <source>My cluster</source>
        <translation>Mój klaster</translation>
    </message>
    <message>
        <source>A link must start with https:, http: or mailto:.</source>
        <translation>Odnośnik musi zaczynać się od https:, http: lub mailto:.</translation>
    </message>
    <message>
        <source>No node of this cluster takes jobs.</source>
        <translation>Żaden węzeł tego klastra nie przyjmuje zadań.</translation>
    </message>
    <message>
        <source>This cluster has its example jobs already.</source>
        <translation>Ten klaster ma już przykładowe zadania.</translation>
    </message>
    <message>
        <source>#SLIPWAY takes runtime=TIME, memory=SIZE, cpu=PERCENT and exit=CODE, not &quot;%1&quot;.</source>
        <translation>#SLIPWAY przyjmuje runtime=CZAS, memory=ROZMIAR, cpu=PROCENT i exit=KOD, a nie „%1”.</translation>
    </message>
    <message>
        <source>Peak on %1</source>
        <translation>Szczyt na %1</translation>
    </message>
    <message>
        <source>Peak on the busiest node</source>
        <translation>Szczyt na najbardziej zajętym węźle</translation>
    </message>
    <message>
        <source>Use of each GPU</source>
        <translation>Użycie każdego GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Procent</translation>
    </message>
    <message>
        <source>Mean utilisation</source>
        <translation>Średnie wykorzystanie</translation>
    </message>
    <message>
        <source>%1% at its peak</source>
        <translation>%1% w szczycie</translation>
    </message>
    <message>
        <source>%1% on average</source>
        <translation>średnio %1%</translation>
    </message>
    <message>
        <source>%1, summed over the GPUs</source>
        <translation>%1, łącznie na wszystkich GPU</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>Wykorzystanie GPU</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>Szczyt pamięci GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s)</source>
        <translation>
            <numerusform>%n gniazdo</numerusform>
            <numerusform>%n gniazda</numerusform>
            <numerusform>%n gniazd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) per core</source>
        <translation>
            <numerusform>%n wątek na rdzeń</numerusform>
            <numerusform>%n wątki na rdzeń</numerusform>
            <numerusform>%n wątków na rdzeń</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown model</source>
        <translation>Nie podano modelu</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>CPU model</source>
        <translation>Model procesora</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Kolejki</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partycje</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kolejka</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Opis</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>Default time</source>
        <translation>Domyślny czas</translation>
    </message>
    <message>
        <source>Default memory</source>
        <translation>Domyślna pamięć</translation>
    </message>
    <message>
        <source>Priority tier</source>
        <translation>Poziom priorytetu</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Inne limity</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (domyślna)</translation>
    </message>
    <message>
        <source>%1 per core</source>
        <translation>%1 na rdzeń</translation>
    </message>
    <message>
        <source>A cluster&apos;s name may have letters, digits, hyphens and underscores, at most %1.</source>
        <translation>Nazwa klastra może zawierać litery, cyfry, łączniki i podkreślenia, najwyżej %1.</translation>
    </message>
    <message>
        <source>There is a simulated cluster named %1 already.</source>
        <translation>Istnieje już symulowany klaster o nazwie %1.</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 wolne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln wolny rdzeń</numerusform>
            <numerusform>%Ln wolne rdzenie</numerusform>
            <numerusform>%Ln wolnych rdzeni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s) free</source>
        <translation>
            <numerusform>%Ln wolne GPU</numerusform>
            <numerusform>%Ln wolne GPU</numerusform>
            <numerusform>%Ln wolnych GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>None free</source>
        <translation>Pełny</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>wolne: %Ln</numerusform>
            <numerusform>wolne: %Ln</numerusform>
            <numerusform>wolne: %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more user(s)</source>
        <translation>
            <numerusform>jeszcze %Ln użytkownik</numerusform>
            <numerusform>jeszcze %Ln użytkowników</numerusform>
            <numerusform>jeszcze %Ln użytkowników</numerusform>
        </translation>
    </message>
    <message>
        <source>What the Cluster page shows: %1.</source>
        <translation>Co pokazuje strona Klaster: %1.</translation>
    </message>
    <message>
        <source>--view must be one of: %1.</source>
        <translation>--view musi mieć jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>%1 unavailable</source>
        <translation>niedostępne: %1</translation>
    </message>
    <message>
        <source>Windows does not allow that name.</source>
        <translation>Windows nie dopuszcza takiej nazwy.</translation>
    </message>
    <message>
        <source>Another name differs from it only in case, and this computer would take the two for one.</source>
        <translation>Inna nazwa różni się od tej tylko wielkością liter, a ten komputer uznałby je za jedną.</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Slipway does not make on Windows.</source>
        <translation>To dowiązanie symboliczne, których Slipway nie tworzy w systemie Windows.</translation>
    </message>
    <message>
        <source>Start Slipway in a desktop session that has X or Xwayland, or with XQuartz on macOS.</source>
        <translation>Uruchom Slipway w sesji pulpitu z X lub Xwayland, a w macOS z XQuartz.</translation>
    </message>
    <message>
        <source>Windows has no X server of its own. Install VcXsrv, MobaXterm or X410, start it, and try again.</source>
        <translation>Windows nie ma własnego serwera X. Zainstaluj VcXsrv, MobaXterm lub X410, uruchom go i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The jump hosts for --ssh, as ssh -J takes them.</source>
        <translation>Hosty pośredniczące dla --ssh, jak w ssh -J.</translation>
    </message>
    <message>
        <source>--identity, --known-hosts and --jump go with --ssh.</source>
        <translation>--identity, --known-hosts i --jump wymagają --ssh.</translation>
    </message>
    <message>
        <source>The jump hosts lead in a circle, through %1.</source>
        <translation>Hosty pośredniczące tworzą pętlę przez %1.</translation>
    </message>
    <message>
        <source>Only OpenSSH&apos;s ssh can tell whether this Match holds.</source>
        <translation>Tylko ssh z OpenSSH potrafi ustalić, czy ten Match jest spełniony.</translation>
    </message>
    <message>
        <source>The files include one another.</source>
        <translation>Pliki dołączają się nawzajem.</translation>
    </message>
    <message>
        <source>A key was not tried, because %1. That needs OpenSSH&apos;s ssh on Linux or macOS.</source>
        <translation>Jednego z kluczy nie użyto, ponieważ %1. Wymaga to ssh z OpenSSH w systemie Linux lub macOS.</translation>
    </message>
    <message>
        <source>%1 is in PuTTY&apos;s format. Load it into Pageant, or export it from PuTTYgen as an OpenSSH key.</source>
        <translation>%1 ma format PuTTY. Wczytaj go do Pageanta albo wyeksportuj z PuTTYgen jako klucz OpenSSH.</translation>
    </message>
    <message>
        <source>The host cannot be verified. %1</source>
        <translation>Nie można zweryfikować hosta. %1</translation>
    </message>
    <message>
        <source>Your configuration sets StrictHostKeyChecking, so add the key to %1 yourself.</source>
        <translation>Twoja konfiguracja ustawia StrictHostKeyChecking, więc samodzielnie dodaj klucz do %1.</translation>
    </message>
    <message>
        <source>The way leads through %1.</source>
        <translation>Połączenie prowadzi przez %1.</translation>
    </message>
    <message>
        <source>It does not follow %1 from your configuration.</source>
        <translation>Nie uwzględnia on %1 z Twojej konfiguracji.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3.</source>
        <translation>Host pośredniczący %1 nie może połączyć się z %2 na porcie %3.</translation>
    </message>
    <message>
        <source>%1 wants Kerberos, which the built-in SSH cannot do.</source>
        <translation>%1 wymaga Kerberosa, którego wbudowany SSH nie obsługuje.</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s staff for a key or a password, or run Slipway on Linux with OpenSSH installed.</source>
        <translation>Poproś administratorów klastra o klucz lub hasło albo uruchom Slipway w systemie Linux z OpenSSH.</translation>
    </message>
    <message>
        <source>The built-in SSH cannot log in, because %1.</source>
        <translation>Wbudowany SSH nie może się zalogować, ponieważ %1.</translation>
    </message>
    <message>
        <source>On Linux and macOS, Slipway does that through OpenSSH&apos;s ssh if it is installed. On Windows it cannot.</source>
        <translation>W systemach Linux i macOS Slipway używa do tego ssh z OpenSSH, jeśli jest zainstalowany. W systemie Windows nie jest to możliwe.</translation>
    </message>
    <message>
        <source>--local works only on a cluster&apos;s login node, and this computer runs Windows.</source>
        <translation>--local działa tylko na węźle dostępowym klastra, a na tym komputerze działa Windows.</translation>
    </message>
    <message>
        <source>Reach the cluster with --ssh, or choose Add cluster.</source>
        <translation>Połącz się z klastrem przez --ssh albo wybierz Dodaj klaster.</translation>
    </message>
    <message>
        <source>Left out, since their request is unknown: %L1.</source>
        <translation>Pominięte, bo ich zamówienie nie jest znane: %L1.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since the job has not ended.</source>
        <translation>To tylko dolna granica, bo zadanie jeszcze się nie skończyło.</translation>
    </message>
    <message>
        <source>Of the %L1 that the cluster has now. Only the finished jobs in this history count, and the first and the last bar are of the time that they span.</source>
        <translation>Z %L1, które klaster ma obecnie. Liczą się tylko zakończone zadania z tej historii, a pierwszy i ostatni słupek dotyczą czasu, który one obejmują.</translation>
    </message>
    <message>
        <source>There are few jobs, so a cell is six hours, and may rest on one job.</source>
        <translation>Zadań jest mało, więc pole to sześć godzin i może opierać się na jednym zadaniu.</translation>
    </message>
    <message>
        <source>An hour with fewer than %1 jobs is left blank.</source>
        <translation>Godzina z mniej niż %1 zadaniami pozostaje pusta.</translation>
    </message>
    <message>
        <source>Waits also depend on a job&apos;s size, so filter by partition or name for jobs like yours.</source>
        <translation>Oczekiwanie zależy też od wielkości zadania, więc wybierz według partycji lub nazwy zadania podobne do swoich.</translation>
    </message>
    <message>
        <source>after it starts</source>
        <translation>od jego startu</translation>
    </message>
    <message>
        <source>A step without a runtime is taken to run until its time limit.</source>
        <translation>Przyjmuje się, że krok bez czasu działania trwa do swojego limitu czasu.</translation>
    </message>
    <message>
        <source>The program that a script&apos;s #! line names does not exist on the node.</source>
        <translation>Program podany w wierszu #! skryptu nie istnieje na węźle.</translation>
    </message>
    <message>
        <source>Check the script&apos;s first line.</source>
        <translation>Sprawdź pierwszy wiersz skryptu.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Użyte</translation>
    </message>
    <message>
        <source>For these jobs the hour made no difference.</source>
        <translation>Dla tych zadań godzina nie miała znaczenia.</translation>
    </message>
    <message>
        <source>A job with the QOS %1 can be preempted. It then starts again from the beginning, and overwrites its log.</source>
        <translation>Zadanie z QOS %1 może zostać wywłaszczone. Zaczyna wtedy od początku i nadpisuje swój dziennik.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>nie wiadomo</translation>
    </message>
    <message>
        <source>Grace time: %1</source>
        <translation>Okres karencji: %1</translation>
    </message>
</context>
<context>
    <name>slipway::App</name>
    <message>
        <source>Stopping…</source>
        <translation>Zatrzymywanie…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Zatrzymano</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Zakończono</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Uruchamianie…</translation>
    </message>
    <message>
        <source>In the queue for %1</source>
        <translation>W kolejce od %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Na %1</translation>
    </message>
    <message>
        <source>waited %1</source>
        <translation>oczekiwanie: %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>zostało %1</translation>
    </message>
</context>
<context>
    <name>slipway::AppList</name>
    <message>
        <source>Shell in job %1</source>
        <translation>Powłoka w zadaniu %1</translation>
    </message>
    <message>
        <source>One connection carries at most %1 terminals.</source>
        <translation>Największa liczba terminali w jednym połączeniu to %1.</translation>
    </message>
    <message>
        <source>Stop one first.</source>
        <translation>Najpierw zatrzymaj jeden z nich.</translation>
    </message>
    <message>
        <source>A simulated cluster has no login node.</source>
        <translation>Klaster symulowany nie ma węzła dostępowego.</translation>
    </message>
    <message>
        <source>A shell can be opened only in a job of yours that is running on the real cluster that you are connected to.</source>
        <translation>Powłokę można otworzyć tylko w swoim zadaniu działającym na prawdziwym klastrze, z którym masz połączenie.</translation>
    </message>
</context>
<context>
    <name>slipway::BatchApp</name>
    <message>
        <source>The program ended before it answered.</source>
        <translation>Program zakończył się, zanim odpowiedział.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Zakończył się z kodem %1.</translation>
    </message>
    <message>
        <source>The job has ended: %1.</source>
        <translation>Zadanie się zakończyło: %1.</translation>
    </message>
    <message>
        <source>The job runs, but its program has not begun to listen. Its output may say why.</source>
        <translation>Zadanie działa, ale jego program jeszcze nie nasłuchuje. Przyczyna może być w jego wyjściu.</translation>
    </message>
    <message>
        <source>The program listens on port %1, not on $PORT. Slipway has followed it there.</source>
        <translation>Program nasłuchuje na porcie %1, a nie na $PORT. Slipway łączy się z tym portem.</translation>
    </message>
    <message>
        <source>%1 is reached through Slipway, and is cut off until it runs again.</source>
        <translation>Połączenie z %1 prowadzi przez Slipway i zostanie przerwane do jego ponownego uruchomienia.</translation>
    </message>
</context>
<context>
    <name>slipway::ClusterSession</name>
    <message>
        <source>A job is being submitted.</source>
        <translation>Trwa zlecanie zadania.</translation>
    </message>
    <message>
        <source>A cancel has not reached the scheduler yet.</source>
        <translation>Anulowanie nie dotarło jeszcze do systemu kolejkowego.</translation>
    </message>
    <message>
        <source>A hold has not reached the scheduler yet.</source>
        <translation>Wstrzymanie nie dotarło jeszcze do systemu kolejkowego.</translation>
    </message>
    <message>
        <source>A release has not reached the scheduler yet.</source>
        <translation>Zwolnienie nie dotarło jeszcze do systemu kolejkowego.</translation>
    </message>
    <message>
        <source>A change has not reached the scheduler yet.</source>
        <translation>Zmiana nie dotarła jeszcze do systemu kolejkowego.</translation>
    </message>
</context>
<context>
    <name>slipway::DraftSender</name>
    <message>
        <source>A project needs a folder of its own on the cluster.</source>
        <translation>Projekt potrzebuje własnego folderu na klastrze.</translation>
    </message>
    <message>
        <source>Name one under Data.</source>
        <translation>Podaj go w kroku Dane.</translation>
    </message>
    <message>
        <source>The job would not run in %1, where its files go.</source>
        <translation>Zadanie nie działałoby w %1, dokąd trafiają jego pliki.</translation>
    </message>
    <message>
        <source>Take the checker&apos;s fix for the job&apos;s folder.</source>
        <translation>Zastosuj proponowaną poprawkę folderu zadania.</translation>
    </message>
    <message>
        <source>The transfer was cancelled.</source>
        <translation>Przesyłanie anulowano.</translation>
    </message>
</context>
<context>
    <name>slipway::LogFollower</name>
    <message>
        <source>The output appears here when the job starts.</source>
        <translation>Wyjście pojawi się tutaj, gdy zadanie ruszy.</translation>
    </message>
    <message>
        <source>The job has not run, so it has no output.</source>
        <translation>Zadanie nie działało, więc nie ma wyjścia.</translation>
    </message>
    <message>
        <source>%1 does not exist. Its folder may be missing or not writable.</source>
        <translation>Plik %1 nie istnieje. Być może brakuje jego folderu albo nie można w nim zapisywać.</translation>
    </message>
    <message>
        <source>Waiting for %1 to appear.</source>
        <translation>Oczekiwanie, aż pojawi się %1.</translation>
    </message>
    <message>
        <source>The job has written nothing here.</source>
        <translation>Zadanie niczego tu nie zapisało.</translation>
    </message>
</context>
<context>
    <name>slipway::OccupancyFeed</name>
    <message>
        <source>This site&apos;s accounting does not show everyone&apos;s jobs.</source>
        <translation>Rozliczenia tego ośrodka nie pokazują zadań wszystkich.</translation>
    </message>
    <message>
        <source>From the jobs in the saved accounting.</source>
        <translation>Na podstawie zadań z zapisanych rozliczeń.</translation>
    </message>
    <message>
        <source>This is what Slipway saw while it was connected.</source>
        <translation>To jest to, co Slipway widział, gdy był połączony.</translation>
    </message>
    <message>
        <source>Reading everyone&apos;s accounting, the latest first…</source>
        <translation>Odczyt rozliczeń wszystkich, od najnowszych…</translation>
    </message>
    <message>
        <source>From everyone&apos;s accounting, which does not say when a node was down.</source>
        <translation>Z rozliczeń wszystkich, które nie mówią, kiedy węzeł nie działał.</translation>
    </message>
    <message>
        <source>The earlier days are still being simulated…</source>
        <translation>Trwa symulacja wcześniejszych dni…</translation>
    </message>
    <message>
        <source>From the simulation.</source>
        <translation>Z symulacji.</translation>
    </message>
</context>
<context>
    <name>slipway::ResultFetcher</name>
    <message>
        <source>To replace them, choose &quot;Get the results&quot; on the Jobs page.</source>
        <translation>Aby je zastąpić, wybierz „Pobierz wyniki” na stronie Zadania.</translation>
    </message>
    <message>
        <source>The results of job %1 have not all arrived.</source>
        <translation>Nie wszystkie wyniki zadania %1 dotarły.</translation>
    </message>
    <message>
        <source>Job %1 has no new results.</source>
        <translation>Zadanie %1 nie ma nowych wyników.</translation>
    </message>
    <message numerus="yes">
        <source>Job %1: %Ln file(s) arrived in %2.</source>
        <translation>
            <numerusform>Zadanie %1: %Ln plik dotarł do %2.</numerusform>
            <numerusform>Zadanie %1: %Ln pliki dotarły do %2.</numerusform>
            <numerusform>Zadanie %1: %Ln plików dotarło do %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>These would replace your own files, and were left on the cluster: %1</source>
        <translation>Te pliki zastąpiłyby twoje własne, więc zostały na klastrze: %1</translation>
    </message>
</context>
<context>
    <name>slipway::TerminalApp</name>
    <message>
        <source>%1 goes on without Slipway, and keeps its allocation.</source>
        <translation>%1 działa dalej bez Slipway i zachowuje przydział.</translation>
    </message>
    <message>
        <source>%1 is running, and ends with Slipway.</source>
        <translation>%1 działa i zakończy się razem ze Slipway.</translation>
    </message>
    <message>
        <source>The connection was lost, and the program with it.</source>
        <translation>Utracono połączenie, a z nim program.</translation>
    </message>
    <message>
        <source>On a desktop of its own, it would have gone on.</source>
        <translation>Na własnym pulpicie działałby dalej.</translation>
    </message>
    <message>
        <source>The shell ended while Slipway was not connected to it.</source>
        <translation>Powłoka zakończyła się, gdy Slipway nie był z nią połączony.</translation>
    </message>
    <message>
        <source>The shell is on the login node %1, which this one cannot reach by ssh.</source>
        <translation>Powłoka jest na węźle dostępowym %1, do którego ten węzeł nie ma dostępu przez ssh.</translation>
    </message>
    <message>
        <source>Add that node as a cluster, or open another shell in the job.</source>
        <translation>Dodaj tamten węzeł jako klaster lub otwórz inną powłokę w zadaniu.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Zakończył się z kodem %1.</translation>
    </message>
    <message>
        <source>The program ended at once, without an error.</source>
        <translation>Program zakończył się od razu, bez błędu.</translation>
    </message>
    <message>
        <source>Waiting for the connection. The shell goes on.</source>
        <translation>Oczekiwanie na połączenie. Powłoka działa dalej.</translation>
    </message>
    <message>
        <source>Running on the login node</source>
        <translation>Działa na węźle dostępowym</translation>
    </message>
    <message>
        <source>It was left on the login node</source>
        <translation>Pozostawiona na węźle dostępowym</translation>
    </message>
</context>
<context>
    <name>slipway::Transfer</name>
    <message>
        <source>The connection was closed.</source>
        <translation>Połączenie zostało zamknięte.</translation>
    </message>
    <message>
        <source>The transfer was cancelled.</source>
        <translation>Przesyłanie anulowano.</translation>
    </message>
</context>
<context>
    <name>slipway::cli::AppConsole</name>
    <message>
        <source>Job %1 is in the queue.</source>
        <translation>Zadanie %1 jest w kolejce.</translation>
    </message>
    <message>
        <source>Job %1 goes on. Return to it with launch --job %1, or end it with cancel.</source>
        <translation>Zadanie %1 działa dalej. Wróć do niego przez launch --job %1 lub zakończ je przez cancel.</translation>
    </message>
    <message>
        <source>--set unprotected=true gives it full access to your desktop.</source>
        <translation>--set unprotected=true daje mu pełny dostęp do Twojego pulpitu.</translation>
    </message>
    <message>
        <source>--set unprotected=true starts it anyway. Other users of the node can then use it as you.</source>
        <translation>--set unprotected=true uruchomi go mimo to. Inni użytkownicy węzła będą mogli go używać jako Ty.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AboutView</name>
    <message>
        <source>You log in to a login node, which is for editing and submitting. %1 runs your jobs on the compute nodes below.</source>
        <translation>Logujesz się na węzeł dostępowy, który służy do edycji i zlecania. %1 uruchamia zadania na poniższych węzłach obliczeniowych.</translation>
    </message>
    <message>
        <source>Login: %1</source>
        <translation>Logowanie: %1</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>Rodzaje węzłów</translation>
    </message>
    <message>
        <source>Schedulers do not report CPU models or GPU memory. A profile for this site can give them.</source>
        <translation>Systemy kolejkowe nie podają modeli procesorów ani pamięci GPU. Może je podać profil tego ośrodka.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Kolejki</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partycje</translation>
    </message>
    <message>
        <source>What the simulation assumes</source>
        <translation>Założenia symulacji</translation>
    </message>
    <message>
        <source>About this cluster</source>
        <translation>O tym klastrze</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AddClusterDialog</name>
    <message>
        <source>Default: %1</source>
        <translation>Domyślnie: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Type the name of the cluster&apos;s login node.</source>
        <translation>Wpisz nazwę węzła dostępowego klastra.</translation>
    </message>
    <message>
        <source>Another cluster is named &quot;%1&quot;.</source>
        <translation>Inny klaster ma już nazwę „%1”.</translation>
    </message>
    <message>
        <source>Type a different name.</source>
        <translation>Wpisz inną nazwę.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Łączenie z %1…</translation>
    </message>
    <message>
        <source>Choose your private key</source>
        <translation>Wybierz klucz prywatny</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AllClustersView</name>
    <message>
        <source>Cluster</source>
        <translation>Klaster</translation>
    </message>
    <message>
        <source>Your jobs on all clusters</source>
        <translation>Twoje zadania na wszystkich klastrach</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Łączenie z %1…</translation>
    </message>
    <message>
        <source>%1 is not connected, so its jobs are not followed.</source>
        <translation>Brak połączenia z %1, więc jego zadania nie są śledzone.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Połącz</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppGallery</name>
    <message>
        <source>Your apps</source>
        <translation>Twoje aplikacje</translation>
    </message>
    <message>
        <source>Start an app</source>
        <translation>Uruchom aplikację</translation>
    </message>
    <message>
        <source>Launch again</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opcje…</translation>
    </message>
    <message>
        <source>Options of</source>
        <translation>Opcje zestawu</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppView</name>
    <message>
        <source>Try again, unpacking the image</source>
        <translation>Ponów, rozpakowując obraz</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Otwórz w przeglądarce</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopiuj link</translation>
    </message>
    <message>
        <source>This cluster is simulated, so nothing is executed. To use the program, add a real cluster.</source>
        <translation>Ten klaster jest symulowany, więc nic nie jest wykonywane. Aby użyć programu, dodaj prawdziwy klaster.</translation>
    </message>
    <message>
        <source>Try again with full access…</source>
        <translation>Spróbuj z pełnym dostępem…</translation>
    </message>
    <message>
        <source>Start it unprotected…</source>
        <translation>Uruchom bez ochrony…</translation>
    </message>
    <message>
        <source>For another browser. Each link works once.</source>
        <translation>Dla innej przeglądarki. Każdy link działa raz.</translation>
    </message>
    <message>
        <source>Launch again</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Attach here</source>
        <translation>Podłącz tutaj</translation>
    </message>
    <message>
        <source>Open VS Code</source>
        <translation>Otwórz VS Code</translation>
    </message>
    <message>
        <source>Copy the ssh command</source>
        <translation>Kopiuj polecenie ssh</translation>
    </message>
    <message>
        <source>Open the desktop</source>
        <translation>Otwórz pulpit</translation>
    </message>
    <message>
        <source>Copy the password</source>
        <translation>Kopiuj hasło</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Powłoka</translation>
    </message>
    <message>
        <source>Open a shell in this job</source>
        <translation>Otwórz powłokę w tym zadaniu</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Nie udało się uruchomić przeglądarki.</translation>
    </message>
    <message>
        <source>Use Copy the link.</source>
        <translation>Użyj Kopiuj link.</translation>
    </message>
    <message>
        <source>VS Code cannot see this job until your ssh configuration starts with this line:</source>
        <translation>VS Code zobaczy to zadanie dopiero, gdy Twoja konfiguracja ssh zacznie się od tego wiersza:</translation>
    </message>
    <message>
        <source>Add one line at the top of %1?</source>
        <translation>Dodać jeden wiersz na początku %1?</translation>
    </message>
    <message>
        <source>It lets VS Code and ssh find your jobs. Nothing else in the file changes, and you are not asked again.</source>
        <translation>Dzięki niemu VS Code i ssh znajdą Twoje zadania. Nic innego w pliku się nie zmieni, a pytanie nie wróci.</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Dodaj wiersz</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>Stop %1? What you have not saved in it is lost.</source>
        <translation>Zatrzymać %1? Niezapisana praca zostanie utracona.</translation>
    </message>
    <message>
        <source>It was started elsewhere, and its terminal is there.</source>
        <translation>Uruchomiono ją gdzie indziej i tam jest jej terminal.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppsPage</name>
    <message>
        <source>Check my set-up</source>
        <translation>Sprawdź konfigurację</translation>
    </message>
    <message>
        <source>Looking at the cluster&apos;s software…</source>
        <translation>Sprawdzanie oprogramowania klastra…</translation>
    </message>
    <message>
        <source>Nothing can be started on saved output</source>
        <translation>Na zapisanych danych nie da się niczego uruchomić</translation>
    </message>
    <message>
        <source>‹ All apps</source>
        <translation>‹ Wszystkie aplikacje</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ArrayStep</name>
    <message>
        <source>Each task finds its own value in: $%1</source>
        <translation>Każde podzadanie znajdzie swoją wartość w: $%1</translation>
    </message>
    <message>
        <source>How often the job runs</source>
        <translation>Ile razy uruchomić zadanie</translation>
    </message>
    <message>
        <source>Load a CSV file…</source>
        <translation>Wczytaj plik CSV…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Raz</translation>
    </message>
    <message>
        <source>For each number in a range</source>
        <translation>Dla każdej liczby z zakresu</translation>
    </message>
    <message>
        <source>For each value in a list</source>
        <translation>Dla każdej wartości z listy</translation>
    </message>
    <message>
        <source>For each row of a table</source>
        <translation>Dla każdego wiersza tabeli</translation>
    </message>
    <message>
        <source>&amp;Run the job</source>
        <translation>&amp;Uruchom zadanie</translation>
    </message>
    <message>
        <source>Each run is one task of a job array, with its own resources.</source>
        <translation>Każdy przebieg jest podzadaniem jednej tablicy i dostaje własne zasoby.</translation>
    </message>
    <message>
        <source>Ran&amp;ge</source>
        <translation>Za&amp;kres</translation>
    </message>
    <message>
        <source>Such as 1-100, 0-90:10 for every tenth, or 3,7,20.</source>
        <translation>Np. 1-100, 0-90:10 dla co dziesiątej lub 3,7,20.</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>Wa&amp;rtości</translation>
    </message>
    <message>
        <source>Max c&amp;oncurrent tasks</source>
        <translation>Maks. podzadań &amp;naraz</translation>
    </message>
    <message>
        <source>Choose a table of values</source>
        <translation>Wybierz tabelę wartości</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabele (*.csv *.tsv *.txt);;Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>A value on each line</source>
        <translation>Jedna wartość w wierszu</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet. The first row names the columns.</source>
        <translation>Wklej z arkusza kalkulacyjnego. Pierwszy wiersz to nazwy kolumn.</translation>
    </message>
    <message>
        <source>The script is unchanged.</source>
        <translation>Skrypt pozostał bez zmian.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Ro&amp;ws to run</source>
        <translation>W&amp;iersze do uruchomienia</translation>
    </message>
    <message>
        <source>Choose the rows to run from 1 to %1.</source>
        <translation>Wybierz wiersze do uruchomienia z zakresu od 1 do %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln wiersz.</numerusform>
            <numerusform>%Ln wiersze.</numerusform>
            <numerusform>%Ln wierszy.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each combination of lists (a grid)</source>
        <translation>Dla każdej kombinacji list (siatka)</translation>
    </message>
    <message>
        <source>A name and its values on each line, such as: lr = 0.1, 0.01</source>
        <translation>Nazwa i jej wartości w każdym wierszu, np.: lr = 0.1, 0.01</translation>
    </message>
</context>
<context>
    <name>slipway::ui::CampaignView</name>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Submit as planned…</source>
        <translation>Zleć według planu…</translation>
    </message>
    <message>
        <source>The steps of the campaign</source>
        <translation>Kroki kampanii</translation>
    </message>
    <message>
        <source>The deadline</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Add a step…</source>
        <translation>Dodaj krok…</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Usuń krok</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Podzadania</translation>
    </message>
    <message>
        <source>Max concurrent</source>
        <translation>Maks. naraz</translation>
    </message>
    <message>
        <source>Runtime per task</source>
        <translation>Czas podzadania</translation>
    </message>
    <message>
        <source>After step</source>
        <translation>Po kroku</translation>
    </message>
    <message>
        <source>A campaign is jobs and arrays that follow each other</source>
        <translation>Kampania to zadania i tablice zadań następujące po sobie</translation>
    </message>
    <message>
        <source>Choose an option for a job and add it. Then set its tasks, concurrency and deadline here.</source>
        <translation>Wybierz sposób wykonania zadania i dodaj go. Potem ustaw tu podzadania, ich limit naraz i termin.</translation>
    </message>
    <message>
        <source>Choose a job</source>
        <translation>Wybierz zadanie</translation>
    </message>
    <message>
        <source>Connect to the cluster to submit.</source>
        <translation>Aby zlecić, połącz się z klastrem.</translation>
    </message>
    <message>
        <source>Simulating the queue…</source>
        <translation>Symulowanie dalszej pracy klastra…</translation>
    </message>
    <message>
        <source>From history</source>
        <translation>Z historii</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChangeJobDialog</name>
    <message>
        <source>Any</source>
        <translation>Dowolny</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Model GPU</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Change the job</source>
        <translation>Zmień zadanie</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Change job %1</source>
        <translation>Zmień zadanie %1</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>Zadanie %1 już nie czeka.</translation>
    </message>
    <message>
        <source>Choose jobs…</source>
        <translation>Wybierz zadania…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>&amp;Limit czasu</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kolejka</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partycja</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>Max c&amp;oncurrent tasks</source>
        <translation>Maks. podzadań &amp;naraz</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Zależności</translation>
    </message>
    <message>
        <source> per node</source>
        <translation> na węzeł</translation>
    </message>
    <message>
        <source> per task</source>
        <translation> na proces</translation>
    </message>
    <message>
        <source>Write the time limit as minutes, as hours:minutes:seconds, or as days-hours.</source>
        <translation>Zapisz limit czasu jako minuty, godziny:minuty:sekundy albo dni-godziny.</translation>
    </message>
    <message>
        <source>The time limit becomes %1.</source>
        <translation>Limit czasu wyniesie %1.</translation>
    </message>
    <message>
        <source>This job is not expected to run.</source>
        <translation>To zadanie prawdopodobnie się nie wykona.</translation>
    </message>
    <message>
        <source>A job on another cluster is not checked.</source>
        <translation>Zadanie na innym klastrze nie jest sprawdzane.</translation>
    </message>
    <message>
        <source>The checker finds nothing that would keep it from running.</source>
        <translation>Sprawdzanie nie wykazało niczego, co uniemożliwiałoby jego uruchomienie.</translation>
    </message>
    <message>
        <source>Change it anyway</source>
        <translation>Zmień mimo to</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChangeView</name>
    <message>
        <source>The lines that have changed</source>
        <translation>Zmienione wiersze</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
    <message>
        <source>Changed from job %1. Nothing has been submitted.</source>
        <translation>Zmiany względem zadania %1. Niczego nie zlecono.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChartCanvas</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) overlap here. Zoom in to separate them.</source>
        <translation>
            <numerusform>W tym miejscu jest %Ln zadanie. Powiększ, aby je wyodrębnić.</numerusform>
            <numerusform>W tym miejscu są %Ln zadania. Powiększ, aby je rozdzielić.</numerusform>
            <numerusform>W tym miejscu jest %Ln zadań. Powiększ, aby je rozdzielić.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChartPanel</name>
    <message>
        <source>Export the chart</source>
        <translation>Eksportuj wykres</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Eksportuj jako %1…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Pokaż wszystko</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClockControls</name>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>The simulated cluster&apos;s time</source>
        <translation>Czas klastra symulowanego</translation>
    </message>
    <message>
        <source>Speed of the clock</source>
        <translation>Tempo zegara</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Czas rzeczywisty</translation>
    </message>
    <message>
        <source>10×</source>
        <translation>10×</translation>
    </message>
    <message>
        <source>60×</source>
        <translation>60×</translation>
    </message>
    <message>
        <source>600×</source>
        <translation>600×</translation>
    </message>
    <message>
        <source>3600×</source>
        <translation>3600×</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>Pauza: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Skip to when one of your jobs starts or ends</source>
        <translation>Przejdź do najbliższego startu lub końca twojego zadania</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterEditor</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>System kolejkowy</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nazwy</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Opis</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partycje</translation>
    </message>
    <message>
        <source>The profile&apos;s file</source>
        <translation>Plik profilu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Utwórz</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formularz</translation>
    </message>
    <message>
        <source>Whole profile</source>
        <translation>Cały profil</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Edycja: %1</translation>
    </message>
    <message>
        <source>New simulated cluster</source>
        <translation>Nowy symulowany klaster</translation>
    </message>
    <message>
        <source>Other users&apos; load</source>
        <translation>Obciążenie przez innych</translation>
    </message>
    <message>
        <source>Type in the last row to add some. Empty a row to remove it.</source>
        <translation>Aby dodać, pisz w ostatnim wierszu. Aby usunąć wiersz, opróżnij go.</translation>
    </message>
    <message>
        <source>The first is the default. ALL stands for every node.</source>
        <translation>Pierwsza jest domyślna. ALL oznacza wszystkie węzły.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Zamknąć bez zapisywania zmian?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Odrzuć zmiany</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterMap</name>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>These are the nodes of job %1. Show all nodes</source>
        <translation>To węzły zadania %1. Pokaż wszystkie węzły</translation>
    </message>
    <message>
        <source>No nodes are listed</source>
        <translation>Brak węzłów na liście</translation>
    </message>
    <message>
        <source>Saved output needs a listing of the nodes beside it. On a real cluster, the site may hide them.</source>
        <translation>Zapisanym danym musi towarzyszyć lista węzłów. Na prawdziwym klastrze ośrodek może je ukrywać.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nic nie pasuje</translation>
    </message>
    <message>
        <source>Clear the search, or choose All nodes.</source>
        <translation>Wyczyść wyszukiwanie albo wybierz Wszystkie.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Rezerwacja</translation>
    </message>
    <message>
        <source>≤ the most that its job has left</source>
        <translation>≤ najdłuższy pozostały czas zadania</translation>
    </message>
    <message>
        <source>≤ the most that its job has left, ≈ by earlier runs</source>
        <translation>≤ najdłuższy pozostały czas zadania, ≈ według wcześniejszych uruchomień</translation>
    </message>
    <message>
        <source>Free to you</source>
        <translation>Wolne dla ciebie</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Przydzielony</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niedostępne</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln node(s)</source>
        <translation>
            <numerusform>%1: %Ln węzeł</numerusform>
            <numerusform>%1: %Ln węzły</numerusform>
            <numerusform>%1: %Ln węzłów</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Unavailable is what is not allocated, on a node that is closed, has no core or memory left, or is not for your accounts.</source>
        <translation>Niedostępne to zasoby nieprzydzielone na węźle, który jest zamknięty, nie ma już rdzeni lub pamięci albo nie jest dla twoich kont.</translation>
    </message>
    <message>
        <source>Busy (measured)</source>
        <translation>Zajęte (pomiar)</translation>
    </message>
    <message>
        <source>Bars of a large cell: cores, memory, GPUs</source>
        <translation>Paski dużego pola: rdzenie, pamięć, GPU</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterPage</name>
    <message>
        <source>Free cores</source>
        <translation>Wolne rdzenie</translation>
    </message>
    <message>
        <source>Free memory</source>
        <translation>Wolna pamięć</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>Wolne GPU</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Działające zadania</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>Oczekujące zadania</translation>
    </message>
    <message>
        <source>none listed</source>
        <translation>brak na liście</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nieznane</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>z %1</translation>
    </message>
    <message>
        <source>%1 of them yours</source>
        <translation>w tym twoje: %1</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (symulowany)</translation>
    </message>
    <message>
        <source>Export the map as a picture</source>
        <translation>Eksportuj mapę jako obraz</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Wyeksportowano do %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ContainerControl</name>
    <message>
        <source>Run in a container</source>
        <translation>Uruchom w kontenerze</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Dalsze opcje</translation>
    </message>
    <message>
        <source>A .sif file, a sandbox, or docker://…</source>
        <translation>Plik .sif, sandbox lub docker://…</translation>
    </message>
    <message>
        <source>NAME=value, OTHER=$HOME</source>
        <translation>NAZWA=wartość, INNA=$HOME</translation>
    </message>
    <message>
        <source>Inspect…</source>
        <translation>Zbadaj…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Dodaj…</translation>
    </message>
    <message>
        <source>Folders to bind</source>
        <translation>Foldery do podpięcia</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Zmienne</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Nakładka (overlay)</translation>
    </message>
    <message>
        <source>An image or a folder that takes its changes</source>
        <translation>Obraz lub folder, który przyjmuje zmiany</translation>
    </message>
    <message>
        <source>Options for Apptainer or Singularity</source>
        <translation>Opcje Apptainera lub Singularity</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>Pamięć podręczna pobrań</translation>
    </message>
    <message>
        <source>In scratch, or else in your home folder</source>
        <translation>W scratch, a bez niego w folderze domowym</translation>
    </message>
    <message>
        <source>Clean environment</source>
        <translation>Czyste środowisko</translation>
    </message>
    <message>
        <source>Unpack the image first</source>
        <translation>Najpierw rozpakuj obraz</translation>
    </message>
    <message>
        <source>What the image says of itself</source>
        <translation>Co obraz mówi o sobie</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Odczyt…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ConversionDialog</name>
    <message>
        <source>The scheduler to convert for</source>
        <translation>Docelowy system kolejkowy</translation>
    </message>
    <message>
        <source>The original script</source>
        <translation>Obecny skrypt</translation>
    </message>
    <message>
        <source>The converted script</source>
        <translation>Skrypt po konwersji</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Zapisz jako plik…</translation>
    </message>
    <message>
        <source>Use the converted script</source>
        <translation>Użyj skryptu po konwersji</translation>
    </message>
    <message>
        <source>Convert the script</source>
        <translation>Konwersja skryptu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Na</translation>
    </message>
    <message>
        <source>Save the converted script</source>
        <translation>Zapisz skrypt po konwersji</translation>
    </message>
    <message>
        <source>As written, for %1</source>
        <translation>Oryginał, dla %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Oryginał</translation>
    </message>
    <message>
        <source>Choose a scheduler other than the script&apos;s own.</source>
        <translation>Wybierz inny system kolejkowy niż ten, dla którego napisano skrypt.</translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation>Wszystko zostało przeniesione.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) could not be carried over exactly, and are left as comments.</source>
        <translation>
            <numerusform>%Ln elementu nie udało się przenieść dokładnie; pozostał jako komentarz.</numerusform>
            <numerusform>%Ln elementów nie udało się przenieść dokładnie; pozostały jako komentarze.</numerusform>
            <numerusform>%Ln elementów nie udało się przenieść dokładnie; pozostały jako komentarze.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::DataStep</name>
    <message>
        <source>The &amp;job&apos;s folder on the cluster</source>
        <translation>&amp;Folder zadania na klastrze</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Twój folder domowy</translation>
    </message>
    <message>
        <source>The job&apos;s working folder, where its output is written. It is created if it does not exist.</source>
        <translation>Tu zadanie rusza i tu zapisuje wyjście. W razie potrzeby folder zostanie utworzony.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dodaj pliki…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Dodaj folder…</translation>
    </message>
    <message>
        <source>&amp;Upload from this computer</source>
        <translation>Wyślij z tego &amp;komputera</translation>
    </message>
    <message>
        <source>Choose files to upload</source>
        <translation>Wybierz pliki do wysłania</translation>
    </message>
    <message>
        <source>Choose a folder to upload</source>
        <translation>Wybierz folder do wysłania</translation>
    </message>
    <message>
        <source>Run on the node&apos;s own disk, in $TMPDIR</source>
        <translation>Pracuj na dysku lokalnym węzła, w $TMPDIR</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source> s before the limit</source>
        <translation> s przed limitem</translation>
    </message>
    <message>
        <source>Sta&amp;ging</source>
        <translation>Dysk &amp;lokalny</translation>
    </message>
    <message>
        <source>Quicker for a job that reads or writes its files many times. Results come back even if it fails.</source>
        <translation>Szybsze, gdy zadanie wiele razy czyta lub zapisuje swoje pliki. Wyniki wracają nawet po błędzie.</translation>
    </message>
    <message>
        <source>Copy &amp;in</source>
        <translation>Kopiuj &amp;na węzeł</translation>
    </message>
    <message>
        <source>A file or folder on each line, the program included. The job sees only these.</source>
        <translation>Jeden plik lub folder w wierszu, łącznie z programem. Zadanie widzi tylko je.</translation>
    </message>
    <message>
        <source>Copy new files &amp;back to</source>
        <translation>Nowe pliki kopiuj &amp;do</translation>
    </message>
    <message>
        <source>Time reserved for cop&amp;ying results</source>
        <translation>Czas na kopio&amp;wanie wyników</translation>
    </message>
    <message>
        <source>They go into the job&apos;s folder when you submit. Slipway asks before it replaces a file.</source>
        <translation>Trafią do folderu zadania przy zlecaniu. Slipway pyta przed zastąpieniem pliku.</translation>
    </message>
    <message>
        <source>Each task of an array gets a folder in it.</source>
        <translation>Każde podzadanie tablicy dostaje w nim własny folder.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Get the results when the job ends</source>
        <translation>Pobierz wyniki po zakończeniu zadania</translation>
    </message>
    <message>
        <source>Submit sends what has changed in it, and the results can come back to it.</source>
        <translation>Zlecenie wysyła to, co się w nim zmieniło, a wyniki mogą do niego wrócić.</translation>
    </message>
    <message>
        <source>A project needs a folder of its own on the cluster.</source>
        <translation>Projekt potrzebuje własnego folderu na klastrze.</translation>
    </message>
    <message>
        <source>Submit sends what has changed in it to %1, except .git and what .gitignore names.</source>
        <translation>Zlecenie wysyła to, co się w nim zmieniło, do %1, poza .git i tym, co wymienia .gitignore.</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Wybierz folder projektu</translation>
    </message>
    <message>
        <source>Project folder on this computer</source>
        <translation>Folder projektu na tym komputerze</translation>
    </message>
</context>
<context>
    <name>slipway::ui::DependencyDialog</name>
    <message>
        <source>Dependencies</source>
        <translation>Zależności</translation>
    </message>
    <message>
        <source>have succeeded</source>
        <translation>się powiodą</translation>
    </message>
    <message>
        <source>have ended in any way</source>
        <translation>się zakończą, jakkolwiek</translation>
    </message>
    <message>
        <source>have failed</source>
        <translation>się nie powiodą</translation>
    </message>
    <message>
        <source>have started</source>
        <translation>ruszą</translation>
    </message>
    <message>
        <source>&amp;Start when they</source>
        <translation>&amp;Uruchom, gdy</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Add dependencies</source>
        <translation>Dodaj zależności</translation>
    </message>
    <message>
        <source>Select the jobs to wait for</source>
        <translation>Zaznacz zadania, na które trzeba czekać</translation>
    </message>
    <message>
        <source>You have no jobs to wait for</source>
        <translation>Nie masz zadań, na które można czekać</translation>
    </message>
    <message>
        <source>After job %1 starts</source>
        <translation>Po starcie zadania %1</translation>
    </message>
    <message>
        <source>After job %1 succeeds</source>
        <translation>Po powodzeniu zadania %1</translation>
    </message>
    <message>
        <source>After job %1 fails</source>
        <translation>Po niepowodzeniu zadania %1</translation>
    </message>
    <message>
        <source>After job %1 ends</source>
        <translation>Po zakończeniu zadania %1</translation>
    </message>
    <message>
        <source>After your other jobs of this name end</source>
        <translation>Po zakończeniu twoich innych zadań o tej nazwie</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FileModel</name>
    <message>
        <source>%1 (link)</source>
        <translation>%1 (dowiązanie)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Zmieniono</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FilesPage</name>
    <message>
        <source>&amp;Upload</source>
        <translation>Wyś&amp;lij</translation>
    </message>
    <message>
        <source>&amp;Download…</source>
        <translation>Po&amp;bierz…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Zmień nazwę…</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Domowy</translation>
    </message>
    <message>
        <source>&amp;Scratch</source>
        <translation>&amp;Scratch</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Folder nadrzędny</translation>
    </message>
    <message>
        <source>Refresh the list</source>
        <translation>Odśwież folder</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Pliki…</translation>
    </message>
    <message>
        <source>Choose files to upload</source>
        <translation>Wybierz pliki do wysłania</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Folder…</translation>
    </message>
    <message>
        <source>Choose a folder to upload</source>
        <translation>Wybierz folder do wysłania</translation>
    </message>
    <message>
        <source>Download into</source>
        <translation>Pobierz do</translation>
    </message>
    <message>
        <source>New f&amp;older…</source>
        <translation>Nowy &amp;folder…</translation>
    </message>
    <message>
        <source>New f&amp;ile…</source>
        <translation>&amp;Nowy plik…</translation>
    </message>
    <message>
        <source>The new folder&apos;s name</source>
        <translation>Nazwa nowego folderu</translation>
    </message>
    <message>
        <source>The new file&apos;s name</source>
        <translation>Nazwa nowego pliku</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Nowa nazwa</translation>
    </message>
    <message>
        <source>Delete these permanently, with all their contents?</source>
        <translation>Usunąć je trwale, wraz z całą zawartością?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Hidden files</source>
        <translation>Ukryte pliki</translation>
    </message>
    <message>
        <source>These are left out, because their names are not UTF-8:</source>
        <translation>Te pominięto, bo ich nazwy nie są w UTF-8:</translation>
    </message>
    <message>
        <source>Your quota: %1 of %2 used</source>
        <translation>Twój limit: zajęte %1 z %2</translation>
    </message>
    <message>
        <source>%1 free on the disk</source>
        <translation>Wolne na dysku: %1</translation>
    </message>
    <message>
        <source>Listing your files…</source>
        <translation>Wczytywanie listy plików…</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Ten folder jest pusty</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>Upuść tu pliki, aby je wysłać.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 już istnieje.</translation>
    </message>
    <message>
        <source>The transfer is complete.</source>
        <translation>Przesyłanie zakończone.</translation>
    </message>
    <message>
        <source>Files are being changed.</source>
        <translation>Trwa zmienianie plików.</translation>
    </message>
    <message>
        <source>Files that had arrived whole are kept.</source>
        <translation>Pliki, które dotarły w całości, zostają.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln file(s), and copied the rest.</source>
        <translation>
            <numerusform>Pominięto %Ln plik, resztę skopiowano.</numerusform>
            <numerusform>Pominięto %Ln pliki, resztę skopiowano.</numerusform>
            <numerusform>Pominięto %Ln plików, resztę skopiowano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved output has no files</source>
        <translation>Zapisane dane nie mają plików</translation>
    </message>
    <message>
        <source>Choose a cluster above, or add one.</source>
        <translation>Wybierz klaster powyżej albo go dodaj.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FilterBar</name>
    <message>
        <source>Period</source>
        <translation>Okres</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Pierwszy dzień</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ostatni dzień</translation>
    </message>
    <message>
        <source>A name, or a job&apos;s id and Enter</source>
        <translation>Nazwa albo ID zadania i Enter</translation>
    </message>
    <message>
        <source>Counted back from the latest job.</source>
        <translation>Liczony wstecz od ostatniego zadania.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Cały okres</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Ostatni rok</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>Ostatnie 90 dni</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Ostatnie 30 dni</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Ostatnie 7 dni</translation>
    </message>
    <message>
        <source>Between dates</source>
        <translation>Między datami</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>Wszyscy użytkownicy</translation>
    </message>
    <message>
        <source>All accounts</source>
        <translation>Wszystkie konta</translation>
    </message>
    <message>
        <source>All partitions</source>
        <translation>Wszystkie partycje</translation>
    </message>
    <message>
        <source>All job names</source>
        <translation>Wszystkie nazwy</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Nie podano</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FindingList</name>
    <message>
        <source>Error</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Ostrzeżenie</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Wskazówka</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are marked in the margin.</source>
        <translation>
            <numerusform>Na marginesie zaznaczono jeszcze %Ln uwagę.</numerusform>
            <numerusform>Na marginesie zaznaczono jeszcze %Ln uwagi.</numerusform>
            <numerusform>Na marginesie zaznaczono jeszcze %Ln uwag.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Wiersz %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ForecastFigures</name>
    <message>
        <source>How sure is this?</source>
        <translation>Na ile to pewne?</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Start za</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Koniec za</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ForecastLine</name>
    <message>
        <source>Find a faster way</source>
        <translation>Znajdź szybszy sposób</translation>
    </message>
    <message>
        <source>Forecasting its start…</source>
        <translation>Szacowanie czasu startu…</translation>
    </message>
    <message>
        <source>There is no forecast: %1</source>
        <translation>Brak prognozy: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::GpuHeatmap</name>
    <message>
        <source>Allocation of GPUs</source>
        <translation>Przydział GPU</translation>
    </message>
    <message>
        <source>at least %L1 of %L2 free now</source>
        <translation>teraz wolne co najmniej %L1 z %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 free now</source>
        <translation>teraz wolne: %L1 z %L2</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>MIG slices, framed by card</source>
        <translation>wycinki MIG, w ramkach według kart</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>zadanie %1</translation>
    </message>
    <message>
        <source>likely to end %1</source>
        <translation>prawdopodobny koniec: %1</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>koniec najpóźniej: %1</translation>
    </message>
    <message>
        <source>next in %1, on %2 (%3)</source>
        <translation>następne za %1, na %2 (%3)</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryBar</name>
    <message>
        <source>Sync</source>
        <translation>Synchronizuj</translation>
    </message>
    <message>
        <source>Whose history is shown</source>
        <translation>Czyja historia jest widoczna</translation>
    </message>
    <message>
        <source>Read the cluster&apos;s accounting now.</source>
        <translation>Odczytaj teraz dane rozliczeniowe klastra.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Read a year further back</source>
        <translation>Odczytaj kolejny rok wstecz</translation>
    </message>
    <message>
        <source>Import saved accounting or an SWF log…</source>
        <translation>Importuj dane rozliczeniowe lub dziennik SWF…</translation>
    </message>
    <message>
        <source>Delete history…</source>
        <translation>Usuń historię…</translation>
    </message>
    <message>
        <source>Delete the history of %1 from this computer? Memory samples cannot be recovered.</source>
        <translation>Usunąć historię %1 z tego komputera? Próbek pamięci nie da się odzyskać.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message numerus="yes">
        <source>Importing · %Ln job(s) read</source>
        <translation>
            <numerusform>Importowanie · odczytano %Ln zadanie</numerusform>
            <numerusform>Importowanie · odczytano %Ln zadania</numerusform>
            <numerusform>Importowanie · odczytano %Ln zadań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln job(s).</source>
        <translation>
            <numerusform>Zaimportowano %Ln zadanie.</numerusform>
            <numerusform>Zaimportowano %Ln zadania.</numerusform>
            <numerusform>Zaimportowano %Ln zadań.</numerusform>
        </translation>
    </message>
    <message>
        <source>That file lists no job that has run.</source>
        <translation>Ten plik nie zawiera żadnego wykonanego zadania.</translation>
    </message>
    <message>
        <source>Import saved accounting or an SWF log</source>
        <translation>Importuj dane rozliczeniowe lub dziennik SWF</translation>
    </message>
    <message>
        <source>Reading accounting…</source>
        <translation>Odczytywanie danych rozliczeniowych…</translation>
    </message>
    <message>
        <source>Not connected, so this is what was stored.</source>
        <translation>Brak połączenia, więc widać zapisane dane.</translation>
    </message>
    <message>
        <source>PDF report…</source>
        <translation>Raport PDF…</translation>
    </message>
    <message>
        <source>CSV of jobs…</source>
        <translation>CSV zadań…</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (symulowany)</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryExport</name>
    <message>
        <source>Jobs on %1</source>
        <translation>Zadania na %1</translation>
    </message>
    <message>
        <source>Most memory left unused, %1</source>
        <translation>Najwięcej niewykorzystanej pamięci, %1</translation>
    </message>
    <message>
        <source>The most wasteful jobs</source>
        <translation>Najbardziej rozrzutne zadania</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryPage</name>
    <message>
        <source>Measure</source>
        <translation>Co jest sumowane</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Rdzeniogodziny</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>Godziny GPU</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>Nieużyte GiB-godziny</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Sposób podziału</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Wg partycji</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Wg konta</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Wyeksportowano do %1.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efektywność</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Zużycie</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Oczekiwanie</translation>
    </message>
    <message>
        <source>By job name</source>
        <translation>Według nazwy</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Tablica</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Odczytywanie historii…</translation>
    </message>
    <message>
        <source>No past jobs here yet</source>
        <translation>Nie ma tu jeszcze dawnych zadań</translation>
    </message>
    <message>
        <source>Once a job of yours has run, this page shows what it asked for and what it used.</source>
        <translation>Gdy twoje zadanie się wykona, ta strona pokaże, co zamówiło i co zużyło.</translation>
    </message>
    <message>
        <source>Import saved accounting…</source>
        <translation>Importuj dane rozliczeniowe…</translation>
    </message>
    <message>
        <source>Percent of all cores</source>
        <translation>Procent wszystkich rdzeni</translation>
    </message>
    <message>
        <source>Percent of all GPUs</source>
        <translation>Procent wszystkich GPU</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Według użytkownika</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>W czasie</translation>
    </message>
    <message>
        <source>Selected on the chart</source>
        <translation>Zaznaczone na wykresie</translation>
    </message>
    <message>
        <source>Export the jobs on view</source>
        <translation>Eksportuj widoczne zadania</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Straty</translation>
    </message>
    <message>
        <source>Those that left most unused come first.</source>
        <translation>Najpierw te, które nie wykorzystały najwięcej.</translation>
    </message>
    <message>
        <source>Drag over jobs to select them.</source>
        <translation>Przeciągnij, aby zaznaczyć zadania.</translation>
    </message>
    <message>
        <source>When should I submit?</source>
        <translation>Kiedy wysłać zadanie?</translation>
    </message>
    <message>
        <source>This history has no job with the id %1.</source>
        <translation>W tej historii nie ma zadania o identyfikatorze %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryTiles</name>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Użyta pamięć</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>Użyte CPU</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Użyty czas</translation>
    </message>
    <message>
        <source>Memory left unused</source>
        <translation>Nieużyta pamięć</translation>
    </message>
    <message>
        <source>out of memory: %L1</source>
        <translation>brak pamięci: %L1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>of the request</source>
        <translation>zamówienia</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nie zmierzono</translation>
    </message>
    <message>
        <source>Based on %L1 jobs with both request and usage recorded, weighted by request.</source>
        <translation>Dla zadań, w których znane są obie wartości: %L1. Każde waży tyle, ile zarezerwowało.</translation>
    </message>
    <message>
        <source>GiB-hours</source>
        <translation>GiB-godziny</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ImageDialog</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pikseli</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobActions</name>
    <message>
        <source>Fix and resubmit…</source>
        <translation>Popraw i zleć ponownie…</translation>
    </message>
    <message>
        <source>Get the results</source>
        <translation>Pobierz wyniki</translation>
    </message>
    <message>
        <source>Compare the tasks…</source>
        <translation>Porównaj podzadania…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Chart its memory</source>
        <translation>Wykres pamięci</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Otwórz folder</translation>
    </message>
    <message>
        <source>Show nodes</source>
        <translation>Pokaż węzły</translation>
    </message>
    <message>
        <source>Copy a report…</source>
        <translation>Kopiuj raport…</translation>
    </message>
    <message>
        <source>Run the failed tasks again (%1)…</source>
        <translation>Ponów nieudane podzadania (%1)…</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Uruchom ponownie…</translation>
    </message>
    <message>
        <source>Cancel task %1</source>
        <translation>Anuluj podzadanie %1</translation>
    </message>
    <message>
        <source>Cancel task %1? That cannot be undone.</source>
        <translation>Anulować podzadanie %1? Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Cancel the task</source>
        <translation>Anuluj podzadanie</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Open a shell in it</source>
        <translation>Otwórz powłokę</translation>
    </message>
    <message>
        <source>A shell with X11</source>
        <translation>Powłoka z X11</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobDetails</name>
    <message>
        <source>No job selected</source>
        <translation>Nie wybrano zadania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln węzeł</numerusform>
            <numerusform>%Ln węzły</numerusform>
            <numerusform>%Ln węzłów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln proces</numerusform>
            <numerusform>%Ln procesy</numerusform>
            <numerusform>%Ln procesów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln rdzeń</numerusform>
            <numerusform>%Ln rdzenie</numerusform>
            <numerusform>%Ln rdzeni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1, kod wyjścia %2</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Pozostało</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Zamówienie</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Model GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Zlecono</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Szczyt pamięci</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Rezerwacja</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencje</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Ponowne starty</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Próby</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobForecast</name>
    <message>
        <source>The scheduler&apos;s own estimate is %1.</source>
        <translation>Oszacowanie systemu kolejkowego: %1.</translation>
    </message>
    <message>
        <source>The scheduler gives no estimate.</source>
        <translation>System kolejkowy nie podaje oszacowania.</translation>
    </message>
    <message>
        <source>Forecast its start</source>
        <translation>Prognozuj jego start</translation>
    </message>
    <message>
        <source>Forecasting its start…</source>
        <translation>Szacowanie czasu startu…</translation>
    </message>
    <message>
        <source>The queue is very long, so a forecast is made only when you ask.</source>
        <translation>Kolejka jest bardzo długa, więc prognoza powstaje tylko na żądanie.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognoza</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobModel</name>
    <message>
        <source>Queue</source>
        <translation>Kolejka</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobTabs</name>
    <message>
        <source>Measure again</source>
        <translation>Zmierz ponownie</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Użytkownik</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Upłynęło</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Szczyt pamięci</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Węzeł</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Obciążenie</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Używana pamięć</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skrypt</translation>
    </message>
    <message>
        <source>Jobs ahead</source>
        <translation>Zadania przed nim</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>Użycie GPU</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Wyjście</translation>
    </message>
    <message>
        <source>Select a job to see its output.</source>
        <translation>Wybierz zadanie, aby zobaczyć jego wyjście.</translation>
    </message>
    <message>
        <source>Jobs&apos; output is not part of what was saved.</source>
        <translation>Zapisane dane nie obejmują wyjścia zadań.</translation>
    </message>
    <message>
        <source>Only the output of your own jobs is shown.</source>
        <translation>Widoczne jest tylko wyjście twoich zadań.</translation>
    </message>
    <message>
        <source>No pending job that you can see is ahead of it in the queue.</source>
        <translation>Żadne widoczne oczekujące zadanie nie stoi przed nim w kolejce.</translation>
    </message>
    <message>
        <source>Waiting jobs that come before it in %1: %L2.</source>
        <translation>Zadania oczekujące przed nim w %1: %L2.</translation>
    </message>
    <message>
        <source>%1, signal %2</source>
        <translation>%1, sygnał %2</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1, kod wyjścia %2</translation>
    </message>
    <message>
        <source>The first %1 of %L2 steps.</source>
        <translation>Pierwsze kroki: %1 z %L2.</translation>
    </message>
    <message>
        <source>No steps are recorded. They come from a real cluster&apos;s accounting.</source>
        <translation>Nie zapisano żadnych kroków. Pochodzą one z danych rozliczeniowych prawdziwego klastra.</translation>
    </message>
    <message>
        <source>Fetching the script…</source>
        <translation>Pobieranie skryptu…</translation>
    </message>
    <message>
        <source>The script is not kept here.</source>
        <translation>Skrypt nie jest tu przechowywany.</translation>
    </message>
    <message>
        <source>Running nvidia-smi inside the job…</source>
        <translation>Uruchamianie nvidia-smi w zadaniu…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Nie podano</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Measured by nvidia-smi inside the job at %1.</source>
        <translation>Pomiar nvidia-smi wewnątrz zadania: %1.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Nothing has been measured of this job yet.</source>
        <translation>Dla tego zadania niczego jeszcze nie zmierzono.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Moje</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Wstrzymaj</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Zwolnij</translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>Anuluj zadanie</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
        <source>Job %1 was submitted</source>
        <translation>Zlecono zadanie %1</translation>
    </message>
    <message>
        <source>It appears here at the next refresh.</source>
        <translation>Pojawi się tu po następnym odświeżeniu.</translation>
    </message>
    <message>
        <source>No job matches the filter</source>
        <translation>Żadne zadanie nie pasuje do filtra</translation>
    </message>
    <message>
        <source>Clear it to see them all.</source>
        <translation>Wyczyść go, aby zobaczyć wszystkie.</translation>
    </message>
    <message>
        <source>You have no jobs here yet</source>
        <translation>Nie masz tu jeszcze zadań</translation>
    </message>
    <message>
        <source>There are no jobs</source>
        <translation>Nie ma zadań</translation>
    </message>
    <message>
        <source>Submit one and watch it run, or choose Everyone&apos;s to see the whole queue.</source>
        <translation>Zleć zadanie i obserwuj, jak działa, albo wybierz Wszystkie, aby zobaczyć całą kolejkę.</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Nowe zadanie</translation>
    </message>
    <message>
        <source>Export the jobs in the table</source>
        <translation>Eksportuj zadania z tabeli</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Wyeksportowano do %1.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel these %Ln job(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Anulować %Ln zadanie? Tego nie można cofnąć.</numerusform>
            <numerusform>Anulować te %Ln zadania? Tego nie można cofnąć.</numerusform>
            <numerusform>Anulować te %Ln zadań? Tego nie można cofnąć.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold these %Ln job(s)?</source>
        <translation>
            <numerusform>Wstrzymać %Ln zadanie?</numerusform>
            <numerusform>Wstrzymać te %Ln zadania?</numerusform>
            <numerusform>Wstrzymać te %Ln zadań?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release these %Ln job(s)?</source>
        <translation>
            <numerusform>Zwolnić %Ln zadanie?</numerusform>
            <numerusform>Zwolnić te %Ln zadania?</numerusform>
            <numerusform>Zwolnić te %Ln zadań?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel the jobs</source>
        <translation>Anuluj zadania</translation>
    </message>
    <message>
        <source>Hold them</source>
        <translation>Wstrzymaj je</translation>
    </message>
    <message>
        <source>Release them</source>
        <translation>Zwolnij je</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Cancel job %1? That cannot be undone.</source>
        <translation>Anulować zadanie %1? Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Cancel the job</source>
        <translation>Anuluj zadanie</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Dawne</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Wszystkie klastry</translation>
    </message>
    <message>
        <source>All clusters (%L1 offline)</source>
        <translation>Klastry (%L1 offline)</translation>
    </message>
    <message numerus="yes">
        <source>Delete what this computer keeps of %Ln job(s), with the scripts? Nothing on the cluster is deleted.</source>
        <translation>
            <numerusform>Usunąć to, co ten komputer zachował z %Ln zadania, wraz ze skryptem? Na klastrze nic nie zostanie usunięte.</numerusform>
            <numerusform>Usunąć to, co ten komputer zachował z %Ln zadań, wraz ze skryptami? Na klastrze nic nie zostanie usunięte.</numerusform>
            <numerusform>Usunąć to, co ten komputer zachował z %Ln zadań, wraz ze skryptami? Na klastrze nic nie zostanie usunięte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Your jobs that this computer has kept</source>
        <translation>Twoje zadania zachowane na tym komputerze</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LaunchForm</name>
    <message>
        <source>&amp;Launch</source>
        <translation>&amp;Uruchom</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Optional, to tell it from others</source>
        <translation>Opcjonalna, dla odróżnienia od innych</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Twój folder domowy</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>Folder początkowy</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>With X11, for graphical programs</source>
        <translation>Z X11, dla programów graficznych</translation>
    </message>
    <message>
        <source>On a desktop that outlasts the connection</source>
        <translation>Na pulpicie, który przetrwa rozłączenie</translation>
    </message>
    <message>
        <source>It needs a VNC server or Xpra on the node or in the image, and a viewer on this computer.</source>
        <translation>Wymaga serwera VNC lub Xpra na węźle albo w obrazie oraz klienta na tym komputerze.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Polecenie</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Domyślne</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Zapisz jako zestaw…</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Usuń zestaw</translation>
    </message>
    <message>
        <source>The preset&apos;s name</source>
        <translation>Nazwa zestawu</translation>
    </message>
    <message>
        <source>Full access to this desktop</source>
        <translation>Pełny dostęp do tego pulpitu</translation>
    </message>
    <message>
        <source>No private network</source>
        <translation>Bez sieci prywatnej</translation>
    </message>
    <message>
        <source>For a program that does not work without it.</source>
        <translation>Dla programu, który bez tego nie działa.</translation>
    </message>
    <message>
        <source>For a program that needs the internet or the cluster.</source>
        <translation>Dla programu, który potrzebuje internetu lub klastra.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LeftoverMenu</name>
    <message>
        <source>Last changed %1</source>
        <translation>Ostatnia zmiana: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LimitsPage</name>
    <message>
        <source>No limits on users or accounts are known here</source>
        <translation>Nie są tu znane limity użytkowników ani kont</translation>
    </message>
    <message>
        <source>What a job may ask for</source>
        <translation>Czego może żądać zadanie</translation>
    </message>
    <message>
        <source>Who in your group holds what</source>
        <translation>Kto co zajmuje w twojej grupie</translation>
    </message>
    <message>
        <source>What makes up your priority</source>
        <translation>Z czego składa się twój priorytet</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Rezerwacje</translation>
    </message>
    <message>
        <source>Your limits and your group&apos;s</source>
        <translation>Limity twoje i twojej grupy</translation>
    </message>
    <message>
        <source>Hidden, or not readable at present: %1.</source>
        <translation>Ukryte lub teraz nie do odczytania: %1.</translation>
    </message>
    <message>
        <source>Slipway does not guess at these. A job may still be held by a limit that is not shown.</source>
        <translation>Slipway ich nie zgaduje. Zadanie może więc wstrzymać limit, którego tu nie widać.</translation>
    </message>
    <message>
        <source>What each partition allows</source>
        <translation>Na co pozwala każda partycja</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Wywłaszczanie</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LoadChart</name>
    <message>
        <source>Load and queue length over time</source>
        <translation>Obciążenie i długość kolejki w czasie</translation>
    </message>
    <message>
        <source>Allocated cores</source>
        <translation>Przydzielone rdzenie</translation>
    </message>
    <message>
        <source>Allocated GPUs</source>
        <translation>Przydzielone GPU</translation>
    </message>
    <message>
        <source>Jobs waiting (right)</source>
        <translation>Oczekujące (prawa)</translation>
    </message>
    <message>
        <source>Cores allocated: %1%</source>
        <translation>Przydzielone rdzenie: %1%</translation>
    </message>
    <message>
        <source>GPUs allocated: %1%</source>
        <translation>Przydzielone GPU: %1%</translation>
    </message>
    <message>
        <source>Jobs waiting: %L1</source>
        <translation>Oczekujące zadania: %L1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LogView</name>
    <message>
        <source>Search the whole file</source>
        <translation>Szukaj w całym pliku</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>Wróć na koniec</translation>
    </message>
    <message>
        <source>stdout</source>
        <translation>stdout</translation>
    </message>
    <message>
        <source>stderr</source>
        <translation>stderr</translation>
    </message>
    <message>
        <source>Which file to show</source>
        <translation>Który plik pokazać</translation>
    </message>
    <message>
        <source>The job&apos;s output</source>
        <translation>Wyjście zadania</translation>
    </message>
    <message>
        <source>The previous match, or an earlier part</source>
        <translation>Poprzednie trafienie lub wcześniejsza część</translation>
    </message>
    <message>
        <source>The next match, or a later part</source>
        <translation>Następne trafienie lub dalsza część</translation>
    </message>
    <message>
        <source>Looking for the output…</source>
        <translation>Szukanie wyjścia…</translation>
    </message>
    <message>
        <source>%1, after the first %2</source>
        <translation>%1, po pierwszych %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Szukanie…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in this file.</source>
        <translation>W tym pliku nie ma „%1”.</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>pozycja %1 z %2</translation>
    </message>
    <message>
        <source>the first %L1</source>
        <translation>pierwszych %L1</translation>
    </message>
    <message>
        <source>Match %1 of %2, %3</source>
        <translation>Trafienie %1 z %2, %3</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MainWindow</name>
    <message>
        <source>The language changes when you next start Slipway.</source>
        <translation>Język zmieni się przy następnym uruchomieniu Slipway.</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Ponawianie…</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Klaster</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Nowe zadanie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planer</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>Aplikacje</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>Since Slipway last polled %1</source>
        <translation>Od ostatniego sprawdzenia %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Otwieranie %1…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Otwieranie…</translation>
    </message>
    <message>
        <source>You can choose another cluster above at any time.</source>
        <translation>W każdej chwili możesz wybrać powyżej inny klaster.</translation>
    </message>
    <message>
        <source>Slipway keeps trying.</source>
        <translation>Slipway próbuje dalej.</translation>
    </message>
    <message>
        <source>Refresh to try again.</source>
        <translation>Odśwież, aby spróbować ponownie.</translation>
    </message>
    <message>
        <source>This is the last data received.</source>
        <translation>Widzisz ostatnie dane otrzymane z klastra.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) could not be read</source>
        <translation>
            <numerusform>Nie udało się odczytać %Ln rekordu</numerusform>
            <numerusform>Nie udało się odczytać %Ln rekordów</numerusform>
            <numerusform>Nie udało się odczytać %Ln rekordów</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit, and lose this work?</source>
        <translation>Zakończyć i utracić tę pracę?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Zakończ mimo to</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>This site does not let users list its nodes or partitions.</source>
        <translation>Ten ośrodek nie pozwala użytkownikom wyświetlać węzłów ani partycji.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ManualWindow</name>
    <message>
        <source>Slipway&apos;s manual</source>
        <translation>Podręcznik Slipway</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MapBar</name>
    <message>
        <source>Which resource is shown</source>
        <translation>Pokazywany zasób</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>How nodes are grouped</source>
        <translation>Grupowanie węzłów</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Wg partycji</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>Wg cechy</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Wg nazwy</translation>
    </message>
    <message>
        <source>Which nodes are shown</source>
        <translation>Które węzły są widoczne</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Cores free</source>
        <translation>Wolne rdzenie</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>Wolne GPU</translation>
    </message>
    <message>
        <source>With your jobs</source>
        <translation>Twoich zadań</translation>
    </message>
    <message>
        <source>Drained, down</source>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>W czasie</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Informacje</translation>
    </message>
    <message>
        <source>Export the map as a picture</source>
        <translation>Eksportuj mapę jako obraz</translation>
    </message>
    <message>
        <source>By queue</source>
        <translation>Według kolejki</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MatchMap</name>
    <message>
        <source>Nodes that match the request</source>
        <translation>Węzły pasujące do zamówienia</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Nie pasuje</translation>
    </message>
    <message>
        <source>Matches, but is busy</source>
        <translation>Pasuje, ale nie ma miejsca</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>Ma teraz miejsce</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;New job</source>
        <translation>&amp;Nowe zadanie</translation>
    </message>
    <message>
        <source>&amp;Open a script…</source>
        <translation>&amp;Otwórz skrypt…</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Otwórz skrypt zadania</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Co&amp;fnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Ponó&amp;w</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Wy&amp;tnij</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Wk&amp;lej</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Zaznacz wszystko</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Znaj&amp;dź</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Wy&amp;gląd</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Notify me about my jobs</source>
        <translation>Powiadamiaj o &amp;moich zadaniach</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pełny ek&amp;ran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Podręczn&amp;ik</translation>
    </message>
    <message>
        <source>&amp;About Slipway</source>
        <translation>O programie &amp;Slipway</translation>
    </message>
    <message>
        <source>About Slipway</source>
        <translation>O programie Slipway</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.</source>
        <translation>Zlecaj i śledź zadania na klastrze obliczeniowym, prawdziwym lub symulowanym.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3. It runs on Qt %1.</source>
        <translation>Wolne oprogramowanie na licencji GNU GPL w wersji 3. Działa na Qt %1.</translation>
    </message>
    <message>
        <source>The French and Polish texts are model-translated.</source>
        <translation>Teksty francuskie i polskie przetłumaczył model językowy.</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>Kopiuj &amp;diagnostykę</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ModulePicker</name>
    <message>
        <source>Search the modules</source>
        <translation>Szukaj modułów</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>No listed module matches. To load one anyway, type its full name and press Enter.</source>
        <translation>Żaden moduł z listy nie pasuje. Aby mimo to załadować moduł, wpisz jego pełną nazwę i naciśnij Enter.</translation>
    </message>
    <message>
        <source>The first %1 of %L2 are shown.</source>
        <translation>Pokazano pierwsze: %1 z %L2.</translation>
    </message>
    <message>
        <source>These are the modules that the site&apos;s guide names.</source>
        <translation>To moduły wymienione w przewodniku ośrodka.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodeHeatmap</name>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Cores allocated: %1</source>
        <translation>Przydzielone rdzenie: %1</translation>
    </message>
    <message>
        <source>Measured load: %1</source>
        <translation>Zmierzone obciążenie: %1</translation>
    </message>
    <message>
        <source>Memory allocated: %1</source>
        <translation>Przydzielona pamięć: %1</translation>
    </message>
    <message>
        <source>GPUs allocated: %1</source>
        <translation>Przydzielone GPU: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln wolny rdzeń</numerusform>
            <numerusform>%Ln wolne rdzenie</numerusform>
            <numerusform>%Ln wolnych rdzeni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodePanel</name>
    <message>
        <source>Drained by you</source>
        <translation>Wygaszony przez ciebie</translation>
    </message>
    <message>
        <source>Failed by you</source>
        <translation>Awaria wywołana przez ciebie</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Accept no new jobs, and let the running ones finish.</source>
        <translation>Nie przyjmuj nowych zadań; działające tu pracują dalej.</translation>
    </message>
    <message>
        <source>Fail the node now, which ends its running jobs.</source>
        <translation>Wyłącz od razu i zakończ działające tu zadania.</translation>
    </message>
    <message>
        <source>Accept jobs again.</source>
        <translation>Znów przyjmuj zadania.</translation>
    </message>
    <message>
        <source>Jobs on this node</source>
        <translation>Zadania na tym węźle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Allocated cores</source>
        <translation>Przydzielone rdzenie</translation>
    </message>
    <message>
        <source>Measured load</source>
        <translation>Obciążenie</translation>
    </message>
    <message>
        <source>Allocated memory</source>
        <translation>Przydzielona pamięć</translation>
    </message>
    <message>
        <source>Allocated GPUs</source>
        <translation>Przydzielone GPU</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Model GPU</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partycje</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>New job with a GPU</source>
        <translation>Nowe zadanie z GPU</translation>
    </message>
    <message>
        <source>New job on any %1</source>
        <translation>Nowe zadanie na dowolnym %1</translation>
    </message>
    <message>
        <source>New job here</source>
        <translation>Nowe zadanie tutaj</translation>
    </message>
    <message>
        <source>No jobs here</source>
        <translation>Nie ma tu zadań</translation>
    </message>
    <message>
        <source>Jobs here (%1)</source>
        <translation>Zadania tutaj (%1)</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Twoje</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln rdzeń</numerusform>
            <numerusform>%Ln rdzenie</numerusform>
            <numerusform>%Ln rdzeni</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Wygaś</translation>
    </message>
    <message>
        <source>Fail the node</source>
        <translation>Wywołaj awarię</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Kolejki</translation>
    </message>
    <message>
        <source>Reserved for</source>
        <translation>Rezerwacja</translation>
    </message>
    <message>
        <source>Fail %1? That ends your jobs there.</source>
        <translation>Wywołać awarię węzła %1? Zakończy to twoje zadania na nim.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
</context>
<context>
    <name>slipway::ui::OptionsStep</name>
    <message>
        <source>Errors go with the output</source>
        <translation>Błędy razem z wyjściem</translation>
    </message>
    <message>
        <source>File for errors</source>
        <translation>Plik błędów</translation>
    </message>
    <message>
        <source>&amp;Output and error files</source>
        <translation>P&amp;liki wyjścia i błędów</translation>
    </message>
    <message>
        <source>Named after the job&apos;s id</source>
        <translation>Nazwa z identyfikatora zadania</translation>
    </message>
    <message>
        <source>%x stands for the job&apos;s name, %j for its id, and %a for an array task&apos;s number.</source>
        <translation>%x oznacza nazwę zadania, %j jego identyfikator, a %a numer podzadania.</translation>
    </message>
    <message>
        <source>Exclu&amp;de nodes</source>
        <translation>W&amp;yklucz węzły</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>ruszy</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>skończy się</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>zawiedzie</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>To your address on the cluster</source>
        <translation>Na twój adres na klastrze</translation>
    </message>
    <message>
        <source>Send &amp;mail when the job</source>
        <translation>Wyślij e-&amp;mail, gdy zadanie</translation>
    </message>
    <message>
        <source>Choose jobs…</source>
        <translation>Wybierz zadania…</translation>
    </message>
    <message>
        <source>&amp;Wait for jobs (dependencies)</source>
        <translation>Czekaj na &amp;inne (zależności)</translation>
    </message>
    <message>
        <source>&amp;Reservation</source>
        <translation>&amp;Rezerwacja</translation>
    </message>
    <message>
        <source>Number of licences</source>
        <translation>Liczba licencji</translation>
    </message>
    <message>
        <source>&amp;Licence</source>
        <translation>&amp;Licencja</translation>
    </message>
    <message>
        <source>Continue after the time limit or preemption</source>
        <translation>Kontynuuj po limicie czasu lub wywłaszczeniu</translation>
    </message>
    <message>
        <source>Under %1 a job cannot put itself back in the queue.</source>
        <translation>W systemie %1 zadanie nie może samo wrócić do kolejki.</translation>
    </message>
    <message>
        <source>A staged job starts in an empty folder each time, so a long run would not find its checkpoints.</source>
        <translation>Zadanie na dysku węzła zaczyna za każdym razem w pustym folderze, więc długi przebieg nie znalazłby swoich punktów kontrolnych.</translation>
    </message>
    <message>
        <source>Your program gets SIGTERM and is started again, up to %1 times in all. It must save checkpoints and resume from them.</source>
        <translation>Twój program dostaje SIGTERM i jest uruchamiany ponownie, łącznie do %1 razy. Musi zapisywać punkty kontrolne i od nich wznawiać pracę.</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Długi przebieg</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PartitionTable</name>
    <message>
        <source>Partition</source>
        <translation>Partycja</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Cores free</source>
        <translation>Wolne rdzenie</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>Wolne GPU</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Oczekuje</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partycje</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (domyślna)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Kolejka</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PastJobPanel</name>
    <message>
        <source>Fix and resubmit…</source>
        <translation>Popraw i zleć ponownie…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Zamówiono</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Szczyt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>%L1 of %2 busy</source>
        <translation>zajęte: %L1 z %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Węzły</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partycja</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Uruchom ponownie…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineBar</name>
    <message>
        <source>Starts after</source>
        <translation>Startuje po</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Usuń krok</translation>
    </message>
    <message>
        <source>Remove this step, and its script?</source>
        <translation>Usunąć ten krok i jego skrypt?</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>done</source>
        <translation>gotowe</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>zadanie %1</translation>
    </message>
    <message>
        <source>%1 starts a step when those before it have ended, even if they failed.</source>
        <translation>%1 uruchamia krok, gdy poprzednie się zakończą, nawet niepowodzeniem.</translation>
    </message>
    <message>
        <source>tasks %1</source>
        <translation>podzadania %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineGraph</name>
    <message>
        <source>The pipeline&apos;s steps</source>
        <translation>Kroki potoku</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineView</name>
    <message>
        <source>Resume from the failed step…</source>
        <translation>Wznów od nieudanego kroku…</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>Niezlecone</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PlannerPage</name>
    <message>
        <source>Take a new snapshot</source>
        <translation>Zrób nową migawkę</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Fastest way</source>
        <translation>Najszybszy wariant</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Scenariusze</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>P&amp;lan</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Otwórz plan</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>Otwarto %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>Eksportuj jako PDF</translation>
    </message>
    <message>
        <source>A plan for %1</source>
        <translation>Plan dla %1</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Eksportuj jako CSV</translation>
    </message>
    <message>
        <source>Looking for a snapshot…</source>
        <translation>Szukanie migawki…</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Offline.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Niczego nie zlecono.</translation>
    </message>
    <message>
        <source>Submitted: %1.</source>
        <translation>Zlecono: %1.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Krok %1: %2</translation>
    </message>
    <message>
        <source>Submit the campaign to %1? It has %2 and %3 in total.</source>
        <translation>Zlecić kampanię na %1? Ma łącznie %2 i %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln krok</numerusform>
            <numerusform>%Ln kroki</numerusform>
            <numerusform>%Ln kroków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln podzadanie</numerusform>
            <numerusform>%Ln podzadania</numerusform>
            <numerusform>%Ln podzadań</numerusform>
        </translation>
    </message>
    <message>
        <source>Submit it</source>
        <translation>Zleć</translation>
    </message>
    <message>
        <source>Saved as the simulated cluster %1.</source>
        <translation>Jest na liście twoich klastrów jako %1.</translation>
    </message>
    <message>
        <source>The plan is not saved. %1</source>
        <translation>Plan nie jest zapisany. %1</translation>
    </message>
    <message>
        <source>Plans from other windows</source>
        <translation>Plany z innych okien</translation>
    </message>
    <message>
        <source>The plan that was here is now under Plans from other windows.</source>
        <translation>Plan, który tu był, jest teraz w menu Plany z innych okien.</translation>
    </message>
    <message>
        <source>The later steps follow once it is found.</source>
        <translation>Kolejne kroki zostaną zlecone, gdy się odnajdzie.</translation>
    </message>
    <message>
        <source>Replace the plan that is here? What you have not saved of it is lost.</source>
        <translation>Zastąpić bieżący plan? To, czego z niego nie zapisano, zostanie utracone.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ProgramStep</name>
    <message>
        <source>Job n&amp;ame</source>
        <translation>&amp;Nazwa zadania</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Powłoka</translation>
    </message>
    <message>
        <source>She&amp;ll</source>
        <translation>Powło&amp;ka</translation>
    </message>
    <message>
        <source>Edit this in the script</source>
        <translation>Edytuj to w skrypcie</translation>
    </message>
    <message>
        <source>C&amp;ommands</source>
        <translation>Po&amp;lecenia</translation>
    </message>
    <message>
        <source>This script&apos;s commands are edited in the script itself, on the right.</source>
        <translation>Polecenia tego skryptu edytuje się w samym skrypcie, po prawej.</translation>
    </message>
    <message>
        <source>Soft&amp;ware</source>
        <translation>&amp;Oprogramowanie</translation>
    </message>
    <message>
        <source>Your commands run in the image. To use srun or mpirun, which it lacks, put &quot;${in_image[@]}&quot; before each program that should run in it.</source>
        <translation>Twoje polecenia działają w obrazie. Aby użyć srun lub mpirun, których w nim nie ma, wstaw &quot;${in_image[@]}&quot; przed każdym programem, który ma w nim działać.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ProgressLine</name>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Przygotowywanie…</translation>
    </message>
    <message>
        <source>Copying %1 · %2 of %3 · file %4 of %5</source>
        <translation>Kopiowanie %1 · %2 z %3 · plik %4 z %5</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RemoteFolderDialog</name>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Foldery</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Folder nadrzędny</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wybierz</translation>
    </message>
    <message>
        <source>Choose a folder on the cluster</source>
        <translation>Wybierz folder na klastrze</translation>
    </message>
    <message>
        <source>Open a folder with a double click, or type the path of a new one.</source>
        <translation>Otwórz folder dwukrotnym kliknięciem albo wpisz ścieżkę nowego.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RemovableList</name>
    <message>
        <source>Remove %1</source>
        <translation>Usuń %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ReportDialog</name>
    <message>
        <source>The report</source>
        <translation>Raport</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Putting the report together…</source>
        <translation>Przygotowywanie raportu…</translation>
    </message>
    <message>
        <source>Report on job %1</source>
        <translation>Raport o zadaniu %1</translation>
    </message>
    <message>
        <source>Read it first, and delete whatever you would not send. Slipway withholds only what is named like a password or a token.</source>
        <translation>Najpierw go przeczytaj i usuń to, czego nie chcesz wysyłać. Slipway ukrywa tylko to, co ma nazwę jak hasło lub token.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ResourcesStep</name>
    <message>
        <source>Partition</source>
        <translation>Partycja</translation>
    </message>
    <message>
        <source>The default, %1</source>
        <translation>Domyślna, %1</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Nie wybrano</translation>
    </message>
    <message>
        <source>At most %1 here.</source>
        <translation>Tutaj najwyżej %1.</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>Par&amp;tycja</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuty</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>&amp;Limit czasu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) in total.</source>
        <translation>
            <numerusform>Łącznie %Ln rdzeń.</numerusform>
            <numerusform>Łącznie %Ln rdzenie.</numerusform>
            <numerusform>Łącznie %Ln rdzeni.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task is one running copy of a program, and its cores are for its threads. Only MPI and the like need more than one task.</source>
        <translation>Proces to jedna działająca kopia programu, a jego rdzenie służą jego wątkom. Więcej niż jednego procesu potrzebują tylko MPI i podobne.</translation>
    </message>
    <message>
        <source>Each task is a separate process, which MPI must start. A program that only has threads needs one task with more cores.</source>
        <translation>Każdy proces działa osobno i musi go uruchomić MPI. Program, który ma tylko wątki, potrzebuje jednego procesu z większą liczbą rdzeni.</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Ile trzeba</translation>
    </message>
    <message>
        <source>How tasks are counted</source>
        <translation>Jak liczone są procesy</translation>
    </message>
    <message>
        <source>total</source>
        <translation>łącznie</translation>
    </message>
    <message>
        <source>per node</source>
        <translation>na węzeł</translation>
    </message>
    <message>
        <source>Co&amp;res per task</source>
        <translation>&amp;Rdzenie na proces</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>Węzł&amp;y</translation>
    </message>
    <message>
        <source>Tas&amp;ks</source>
        <translation>Pr&amp;ocesy</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Domyślnie</translation>
    </message>
    <message>
        <source>How memory is counted</source>
        <translation>Jak liczona jest pamięć</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>Cała dostępna</translation>
    </message>
    <message>
        <source>per core</source>
        <translation>na rdzeń</translation>
    </message>
    <message>
        <source>per GPU</source>
        <translation>na GPU</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>Pa&amp;mięć</translation>
    </message>
    <message>
        <source>A job that uses more is killed. One that asks for less starts sooner.</source>
        <translation>Zadanie, które użyje więcej, zostanie przerwane. To, które zamówi mniej, ruszy szybciej.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>GPU model or slice</source>
        <translation>Model lub wycinek GPU</translation>
    </message>
    <message>
        <source>How GPUs are counted</source>
        <translation>Jak liczone są GPU</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>Dowolny model</translation>
    </message>
    <message>
        <source>%1 (MIG slice)</source>
        <translation>%1 (wycinek MIG)</translation>
    </message>
    <message>
        <source>per task</source>
        <translation>na proces</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>&amp;GPU</translation>
    </message>
    <message>
        <source>Any node</source>
        <translation>Dowolny węzeł</translation>
    </message>
    <message>
        <source>A feature of the nodes</source>
        <translation>Cecha węzłów</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Oraz</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Lub</translation>
    </message>
    <message>
        <source>The node must have this feature as well</source>
        <translation>Węzeł musi mieć także tę cechę</translation>
    </message>
    <message>
        <source>This feature will do instead of the last one</source>
        <translation>Ta cecha wystarczy zamiast poprzedniej</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>No features</source>
        <translation>Bez cech</translation>
    </message>
    <message>
        <source>Node feat&amp;ures</source>
        <translation>Cec&amp;hy węzłów</translation>
    </message>
    <message>
        <source>Exclusive nodes</source>
        <translation>Węzły na wyłączność</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;Kolejka</translation>
    </message>
    <message>
        <source>Co&amp;res</source>
        <translation>&amp;Rdzenie</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RunList</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Przebiegi</translation>
    </message>
    <message>
        <source>Unused GiB-h</source>
        <translation>Strata GiBh</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Szczyt</translation>
    </message>
    <message>
        <source>Jobs by name</source>
        <translation>Zadania według nazwy</translation>
    </message>
    <message>
        <source>Job names</source>
        <translation>Nazwy zadań</translation>
    </message>
    <message>
        <source>No name matches.</source>
        <translation>Żadna nazwa nie pasuje.</translation>
    </message>
    <message>
        <source>Choose one to see its runs, and what to ask for.</source>
        <translation>Wybierz program, aby zobaczyć jego przebiegi i co zamówić.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScenarioForm</name>
    <message>
        <source>The partition to change</source>
        <translation>Partycja do zmiany</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Polityka</translation>
    </message>
    <message>
        <source>First come, first served</source>
        <translation>Kolejność zgłoszeń</translation>
    </message>
    <message>
        <source>EASY backfilling</source>
        <translation>Backfill EASY</translation>
    </message>
    <message>
        <source>Conservative</source>
        <translation>Konserwatywna</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorytet</translation>
    </message>
    <message>
        <source>By age</source>
        <translation>Wg czasu czekania</translation>
    </message>
    <message>
        <source>By fair share</source>
        <translation>Wg fair share</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Drain these nodes</source>
        <translation>Wygaś te węzły</translation>
    </message>
    <message>
        <source>Such as n[01-04]</source>
        <translation>Np. n[01-04]</translation>
    </message>
    <message>
        <source>Max jobs per user</source>
        <translation>Maks. zadań na użytkownika</translation>
    </message>
    <message>
        <source>Max cores per user</source>
        <translation>Maks. rdzeni na użytkownika</translation>
    </message>
    <message>
        <source>In the partition</source>
        <translation>W partycji</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limit czasu</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>Dodaj węzły</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>Rdzenie na węzeł</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Pamięć na węzeł</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> GiB</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPU na węzeł</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Model GPU</translation>
    </message>
    <message>
        <source>Same as partition</source>
        <translation>Jak w partycji</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScenariosView</name>
    <message>
        <source>The scenario to change</source>
        <translation>Scenariusz do zmiany</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Dodaj scenariusz</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Save as a simulated cluster</source>
        <translation>Zachowaj jako klaster symulowany</translation>
    </message>
    <message>
        <source> d</source>
        <translation> d</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The scenarios compared</source>
        <translation>Porównanie scenariuszy</translation>
    </message>
    <message>
        <source>No scenario yet</source>
        <translation>Nie ma jeszcze scenariusza</translation>
    </message>
    <message>
        <source>Choose sacct output, an SWF log or a CSV of jobs</source>
        <translation>Wybierz wynik sacct, dziennik SWF lub plik CSV z zadaniami</translation>
    </message>
    <message>
        <source>Workload length</source>
        <translation>Długość obciążenia</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>Zadane obciążenie</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Scenariusz %1</translation>
    </message>
    <message>
        <source>Replay a file instead…</source>
        <translation>Odtwórz z pliku…</translation>
    </message>
    <message>
        <source>Generate jobs instead</source>
        <translation>Generuj zadania</translation>
    </message>
    <message>
        <source>Replaying the jobs…</source>
        <translation>Odtwarzanie zadań…</translation>
    </message>
    <message>
        <source>The jobs are those of %1.</source>
        <translation>Zadania pochodzą z %1.</translation>
    </message>
    <message>
        <source>Each column runs the same jobs on an empty cluster. Slowdown = (wait time + run time) / run time. Fairness is 100% when all users have the same slowdown.</source>
        <translation>Każda kolumna wykonuje te same zadania na pustym klastrze. Spowolnienie to suma oczekiwania i działania podzielona przez czas działania. Równość wynosi 100%, gdy wszyscy użytkownicy są spowolnieni tak samo.</translation>
    </message>
    <message>
        <source>Each figure is the mean of %1 generated workloads. A difference is clear if they all show it.</source>
        <translation>Każda liczba to średnia z %1 wygenerowanych obciążeń. Różnica jest wyraźna, gdy widać ją we wszystkich.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScriptPane</name>
    <message>
        <source>The script</source>
        <translation>Skrypt</translation>
    </message>
    <message>
        <source>Convert it…</source>
        <translation>Przekonwertuj…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>As a file…</source>
        <translation>Jako plik…</translation>
    </message>
    <message>
        <source>As a template…</source>
        <translation>Jako szablon…</translation>
    </message>
    <message>
        <source>For another scheduler…</source>
        <translation>Dla innego systemu kolejkowego…</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Zapisz skrypt</translation>
    </message>
    <message>
        <source>Template name</source>
        <translation>Jak ma się nazywać szablon?</translation>
    </message>
    <message>
        <source>Saved as the template &quot;%1&quot;.</source>
        <translation>Zapisano jako szablon „%1”.</translation>
    </message>
    <message>
        <source>Replace the template &quot;%1&quot;?</source>
        <translation>Zastąpić szablon „%1”?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>This script is written for %1, and the cluster runs %2.</source>
        <translation>Ten skrypt napisano dla %1, a na klastrze działa %2.</translation>
    </message>
    <message>
        <source>No node can run this job.</source>
        <translation>Żaden węzeł nie może wykonać tego zadania.</translation>
    </message>
    <message numerus="yes">
        <source>There is room now, on %L1 of the %Ln matching node(s).</source>
        <translation>
            <numerusform>Jest teraz miejsce na %L1 z %Ln pasującego węzła.</numerusform>
            <numerusform>Jest teraz miejsce na %L1 z %Ln pasujących węzłów.</numerusform>
            <numerusform>Jest teraz miejsce na %L1 z %Ln pasujących węzłów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job would wait for room on the %Ln matching node(s).</source>
        <translation>
            <numerusform>Zadanie czekałoby na miejsce na %Ln pasującym węźle.</numerusform>
            <numerusform>Zadanie czekałoby na miejsce na %Ln pasujących węzłach.</numerusform>
            <numerusform>Zadanie czekałoby na miejsce na %Ln pasujących węzłach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) match the request.</source>
        <translation>
            <numerusform>Do żądania pasuje %Ln węzeł.</numerusform>
            <numerusform>Do żądania pasują %Ln węzły.</numerusform>
            <numerusform>Do żądania pasuje %Ln węzłów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job would wait for room under a limit.</source>
        <translation>Zadanie czekałoby na miejsce w limicie.</translation>
    </message>
    <message>
        <source>The job would wait for the end of the reservation %1.</source>
        <translation>Zadanie czekałoby na koniec rezerwacji %1.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Dodaj krok</translation>
    </message>
    <message>
        <source>Makes a pipeline: the new job starts when the one before it has succeeded</source>
        <translation>Tworzy potok: nowe zadanie startuje, gdy poprzednie się powiedzie</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SetupView</name>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>Your set-up on %1</source>
        <translation>Twoja konfiguracja na %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>W porządku</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Do sprawdzenia</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SimulatedFiles</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Zmieniono</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>Treść pliku</translation>
    </message>
    <message>
        <source>Submit as a job…</source>
        <translation>Zleć jako zadanie…</translation>
    </message>
    <message>
        <source>No files here yet</source>
        <translation>Nie ma tu jeszcze plików</translation>
    </message>
    <message>
        <source>The scripts and the output of your simulated jobs appear here.</source>
        <translation>Tu pojawią się skrypty i wyniki twoich symulowanych zadań.</translation>
    </message>
    <message>
        <source>Add example jobs</source>
        <translation>Dodaj przykładowe zadania</translation>
    </message>
    <message>
        <source>These are the scripts and the output of your simulated jobs. On a real cluster, you can also copy and edit files here.</source>
        <translation>To skrypty i wyniki twoich symulowanych zadań. Na prawdziwym klastrze można tu też kopiować i edytować pliki.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SimulationMenu</name>
    <message>
        <source>Sim&amp;ulation</source>
        <translation>S&amp;ymulacja</translation>
    </message>
    <message>
        <source>&amp;New simulated cluster…</source>
        <translation>&amp;Nowy symulowany klaster…</translation>
    </message>
    <message>
        <source>Simulate a &amp;copy of this cluster</source>
        <translation>&amp;Symuluj kopię tego klastra</translation>
    </message>
    <message>
        <source>&amp;Add example jobs</source>
        <translation>&amp;Dodaj przykładowe zadania</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Edytuj…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Zmień nazwę…</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>Z&amp;resetuj…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Nowa nazwa</translation>
    </message>
    <message>
        <source>Start %1 afresh? Its jobs, its history and what its apps remember are deleted.</source>
        <translation>Zacząć %1 od nowa? Jego zadania, historia i to, co pamiętają jego aplikacje, zostaną usunięte.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zresetuj</translation>
    </message>
    <message>
        <source>Delete the simulated cluster %1, with its profile, jobs and history?</source>
        <translation>Usunąć symulowany klaster %1 wraz z profilem, zadaniami i historią?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::StartStep</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Start from this</source>
        <translation>Zacznij od tego</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Przepisy</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Szablony</translation>
    </message>
    <message>
        <source>Earlier jobs</source>
        <translation>Wcześniejsze zadania</translation>
    </message>
    <message>
        <source>&amp;Open a script…</source>
        <translation>&amp;Otwórz skrypt…</translation>
    </message>
    <message>
        <source>What to start from</source>
        <translation>Od czego zacząć</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Otwórz skrypt zadania</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Import a template or a script</source>
        <translation>Importuj szablon lub skrypt</translation>
    </message>
    <message>
        <source>Export the template</source>
        <translation>Eksportuj szablon</translation>
    </message>
    <message>
        <source>Delete the template &quot;%1&quot;?</source>
        <translation>Usunąć szablon „%1”?</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>You have no templates yet. Make one with Save, above the script.</source>
        <translation>Nie masz jeszcze szablonów. Utwórz szablon przyciskiem Zapisz nad skryptem.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Pominięto: %1</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Nic nie pasuje do wyszukiwania.</translation>
    </message>
    <message>
        <source>You have had no jobs here yet.</source>
        <translation>Nie masz tu jeszcze żadnych zadań.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Step</name>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Konto</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Twój domyślny</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SubmitPage</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Dale&amp;j</translation>
    </message>
    <message>
        <source>&amp;Submit</source>
        <translation>&amp;Zleć</translation>
    </message>
    <message>
        <source>Jobs cannot be submitted to saved output</source>
        <translation>Na zapisanych danych nie można zlecać zadań</translation>
    </message>
    <message>
        <source>Choose another cluster above, or &quot;Simulate a copy of this cluster&quot; from the Cluster menu.</source>
        <translation>Wybierz powyżej inny klaster albo „Symuluj kopię tego klastra” z menu Klaster.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Zasoby</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Tablica</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dane</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Zlecanie…</translation>
    </message>
    <message>
        <source>Replace the job that you are writing? It has not been submitted or saved.</source>
        <translation>Zastąpić zadanie, które piszesz? Nie zostało zlecone ani zapisane.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>A job is still on its way to %1.</source>
        <translation>Zadanie jest jeszcze w drodze do %1.</translation>
    </message>
    <message>
        <source>This job is not expected to run.</source>
        <translation>To zadanie prawdopodobnie się nie wykona.</translation>
    </message>
    <message>
        <source>Submit it anyway</source>
        <translation>Zleć mimo to</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Submitted as job %1.</source>
        <translation>Zlecono jako zadanie %1.</translation>
    </message>
    <message>
        <source>The form is unchanged, ready for another job.</source>
        <translation>Formularz pozostał bez zmian, gotowy na następne.</translation>
    </message>
    <message>
        <source>The job was not submitted.</source>
        <translation>Zadanie nie zostało zlecone.</translation>
    </message>
    <message>
        <source>Other drafts</source>
        <translation>Inne szkice</translation>
    </message>
    <message>
        <source>Unsent jobs from other windows. Opening one keeps the job that is here.</source>
        <translation>Niezlecone zadania z innych okien. Otwarcie jednego z nich zachowuje bieżące.</translation>
    </message>
    <message>
        <source>The job that you are writing is not saved. %1</source>
        <translation>Zadanie, które piszesz, nie jest zapisane. %1</translation>
    </message>
    <message>
        <source>Asking the scheduler to check the job…</source>
        <translation>System kolejkowy sprawdza zadanie…</translation>
    </message>
    <message>
        <source>The job or the cluster was changed during the check, so nothing was submitted.</source>
        <translation>Podczas sprawdzania zmieniono zadanie lub klaster, więc niczego nie zlecono.</translation>
    </message>
    <message>
        <source>These have changed only on the cluster, so the job gets the versions that are there:</source>
        <translation>Te pliki zmieniły się tylko na klastrze, więc zadanie dostanie tamtejsze wersje:</translation>
    </message>
    <message>
        <source>Replace the script of this step? The other steps stay.</source>
        <translation>Zastąpić skrypt tego kroku? Pozostałe kroki zostaną.</translation>
    </message>
    <message>
        <source>Job %1 is running, and would be cancelled.</source>
        <translation>Zadanie %1 działa i zostałoby anulowane.</translation>
    </message>
    <message>
        <source>Submitted: %1.</source>
        <translation>Zlecono: %1.</translation>
    </message>
    <message>
        <source>The steps before this one were submitted. Submit sends the rest.</source>
        <translation>Wcześniejsze kroki zostały zlecone. Ponowne zlecenie wyśle pozostałe.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SweepModel</name>
    <message>
        <source>%1 (run %2)</source>
        <translation>%1 (przebieg %2)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Podzadanie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Upłynęło</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Szczyt pamięci</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Cause of failure</source>
        <translation>Przyczyna niepowodzenia</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SweepWindow</name>
    <message>
        <source>The sweep&apos;s tasks</source>
        <translation>Podzadania przeglądu parametrów</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nieudane</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Podzadania</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Przyczyna</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>Niepowodzenia według przyczyny</translation>
    </message>
    <message>
        <source>Cancel the selected tasks</source>
        <translation>Anuluj wybrane</translation>
    </message>
    <message>
        <source>Change the waiting tasks…</source>
        <translation>Zmień oczekujące…</translation>
    </message>
    <message>
        <source>The tasks of job %1</source>
        <translation>Podzadania zadania %1</translation>
    </message>
    <message>
        <source>&amp;Number in the log after</source>
        <translation>&amp;Liczba w dzienniku po</translation>
    </message>
    <message>
        <source>&amp;Plot against</source>
        <translation>&amp;Wykres względem</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Podzadanie</translation>
    </message>
    <message>
        <source>Reading the tasks…</source>
        <translation>Wczytywanie podzadań…</translation>
    </message>
    <message>
        <source>Run the failed tasks again (%1)…</source>
        <translation>Ponów nieudane podzadania (%1)…</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln task(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Anulować %Ln podzadanie? Tego nie można cofnąć.</numerusform>
            <numerusform>Anulować %Ln podzadania? Tego nie można cofnąć.</numerusform>
            <numerusform>Anulować %Ln podzadań? Tego nie można cofnąć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Export the tasks</source>
        <translation>Eksportuj podzadania</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Wyeksportowano do %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TaskGrid</name>
    <message>
        <source>The array&apos;s tasks</source>
        <translation>Podzadania tablicy</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Podzadanie %1: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TextDialog</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Zapisano.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Zamknąć bez zapisywania zmian?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Odrzuć zmiany</translation>
    </message>
    <message>
        <source>A file is being saved.</source>
        <translation>Trwa zapisywanie pliku.</translation>
    </message>
    <message>
        <source>Submit as a job…</source>
        <translation>Zleć jako zadanie…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimeHeatmap</name>
    <message>
        <source>%1% allocated</source>
        <translation>przydzielono %1%</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Nodes against time</source>
        <translation>Węzły w czasie</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>Allocated:</source>
        <translation>Przydzielone:</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Niedostępne</translation>
    </message>
    <message>
        <source>%1 (forecast)</source>
        <translation>%1 (prognoza)</translation>
    </message>
    <message>
        <source>Forecast, if nothing more is submitted</source>
        <translation>Prognoza, bez nowych zadań</translation>
    </message>
    <message>
        <source>Memory is not forecast</source>
        <translation>Pamięć nie jest prognozowana</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimeView</name>
    <message>
        <source>Day</source>
        <translation>Dzień</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Tydzień</translation>
    </message>
    <message>
        <source>Reading the past…</source>
        <translation>Odczyt przeszłości…</translation>
    </message>
    <message>
        <source>No past is known</source>
        <translation>Przeszłość nie jest znana</translation>
    </message>
    <message>
        <source>It needs a listing of the nodes, and accounting with Start, End, AllocTRES and NodeList.</source>
        <translation>Potrzebna jest lista węzłów oraz rozliczenia z kolumnami Start, End, AllocTRES i NodeList.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nic nie pasuje</translation>
    </message>
    <message>
        <source>Clear the search, or choose another resource.</source>
        <translation>Wyczyść wyszukiwanie albo wybierz inny zasób.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimelineCanvas</name>
    <message>
        <source>Jobs on the nodes over time</source>
        <translation>Zadania na węzłach w czasie</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planowane</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Krok %1</translation>
    </message>
    <message>
        <source>Hidden jobs</source>
        <translation>Ukryte zadania</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln rdzeń</numerusform>
            <numerusform>%Ln rdzenie</numerusform>
            <numerusform>%Ln rdzeni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Until about %1</source>
        <translation>Do około %1</translation>
    </message>
    <message>
        <source>From about %1 to %2</source>
        <translation>Od około %1 do %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimelineView</name>
    <message>
        <source>Running</source>
        <translation>Działające</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Twoje</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planowane</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Rezerwacja</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Rdzenie</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Simulating the queue…</source>
        <translation>Symulowanie dalszej pracy klastra…</translation>
    </message>
    <message>
        <source>One likely future.</source>
        <translation>Jeden z prawdopodobnych wariantów.</translation>
    </message>
    <message>
        <source>This cluster has no GPUs.</source>
        <translation>Ten klaster nie ma GPU.</translation>
    </message>
    <message>
        <source>The planned job: %1</source>
        <translation>Planowane zadanie: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TopBar</name>
    <message>
        <source>Refresh</source>
        <translation>Odśwież</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>Kl&amp;aster</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Klaster</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Dodaj klaster</translation>
    </message>
    <message>
        <source>&amp;Add cluster…</source>
        <translation>&amp;Dodaj klaster…</translation>
    </message>
    <message>
        <source>S&amp;witch cluster</source>
        <translation>Z&amp;mień klaster</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Odśwież</translation>
    </message>
    <message>
        <source>&amp;Open a snapshot or saved output…</source>
        <translation>O&amp;twórz migawkę lub zapisane dane…</translation>
    </message>
    <message>
        <source>Open a snapshot or saved output</source>
        <translation>Otwórz migawkę lub zapisane dane</translation>
    </message>
    <message>
        <source>&amp;Save a snapshot…</source>
        <translation>&amp;Zapisz migawkę…</translation>
    </message>
    <message>
        <source>Re&amp;move this connection…</source>
        <translation>&amp;Usuń to połączenie…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Zapisz migawkę</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (symulowany)</translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation>NA ŻYWO</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SYMULACJA</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>ZAPIS</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Brak połączenia</translation>
    </message>
    <message>
        <source>Stale: from %1 ago</source>
        <translation>Nieaktualne: sprzed %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message>
        <source>%1 as %2 · updated %3 ago</source>
        <translation>%1 jako %2 · odświeżono %3 temu</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;? Your jobs on the cluster go on.</source>
        <translation>Usunąć połączenie „%1”? Twoje zadania na klastrze będą działać dalej.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>This will be interrupted:</source>
        <translation>To zostanie przerwane:</translation>
    </message>
    <message>
        <source>Nodes and other users&apos; jobs were updated %1 ago.</source>
        <translation>Węzły i zadania innych użytkowników odświeżono %1 temu.</translation>
    </message>
    <message>
        <source>Open a &amp;folder of saved output…</source>
        <translation>Otwórz &amp;folder z zapisanymi danymi…</translation>
    </message>
    <message>
        <source>Open a folder of saved output</source>
        <translation>Otwórz folder z zapisanymi danymi</translation>
    </message>
</context>
<context>
    <name>slipway::ui::VariantsView</name>
    <message>
        <source>From history</source>
        <translation>Z historii</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Open as a new job</source>
        <translation>Otwórz jako nowe zadanie</translation>
    </message>
    <message>
        <source>Add to the campaign</source>
        <translation>Dodaj do kampanii</translation>
    </message>
    <message>
        <source>Options for the job</source>
        <translation>Warianty zadania</translation>
    </message>
    <message>
        <source>The fraction of the work that runs in parallel.</source>
        <translation>Część pracy wykonywana równolegle.</translation>
    </message>
    <message>
        <source>The script of the job to plan</source>
        <translation>Skrypt planowanego zadania</translation>
    </message>
    <message>
        <source>Open a script…</source>
        <translation>Otwórz skrypt…</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Otwórz skrypt zadania</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Czas działania</translation>
    </message>
    <message>
        <source>Parallel fraction</source>
        <translation>Część równoległa</translation>
    </message>
    <message>
        <source>Comparing the options…</source>
        <translation>Porównywanie wariantów…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::WasteView</name>
    <message>
        <source>Grouping</source>
        <translation>Sposób podziału</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Według użytkownika</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Wg konta</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Wg partycji</translation>
    </message>
    <message>
        <source>By job name</source>
        <translation>Według nazwy</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Sumy</translation>
    </message>
    <message>
        <source>The most wasteful jobs</source>
        <translation>Najbardziej rozrzutne zadania</translation>
    </message>
    <message>
        <source>This accounting has no such column, so all jobs are in one row.</source>
        <translation>Te dane rozliczeniowe nie mają takiej kolumny, więc wszystkie zadania są w jednym wierszu.</translation>
    </message>
    <message>
        <source>Choose a row on the left to see only its jobs. Unused is the request less the peak, times the hours run, and Used is the peak&apos;s share of the request, for jobs whose peak is exact.</source>
        <translation>Wybierz wiersz po lewej, aby zobaczyć tylko jego zadania. Niewykorzystane to zamówienie minus szczyt, razy godziny działania, a użyte to udział szczytu w zamówieniu, dla zadań z dokładnym szczytem.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Welcome</name>
    <message>
        <source>Try a job</source>
        <translation>Wypróbuj zadanie</translation>
    </message>
    <message>
        <source>Connect my cluster</source>
        <translation>Połącz mój klaster</translation>
    </message>
    <message>
        <source>Open saved output</source>
        <translation>Otwórz zapisane dane</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ukryj</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Folder…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Welcome. This is a simulated cluster with example jobs, so nothing that you try here costs anything.</source>
        <translation>Witamy. To symulowany klaster z przykładowymi zadaniami, więc próby nic nie kosztują.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
</TS>
