<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_CA" sourcelanguage="en">
<context>
    <name>AddClusterDialog</name>
    <message>
        <source>Add cluster</source>
        <translation>Ajouter une grappe</translation>
    </message>
    <message>
        <source>Log in as you would with ssh. Nothing is installed on the cluster.</source>
        <translation>Connectez-vous comme avec ssh. Rien n’est installé sur la grappe.</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Hôte</translation>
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
        <translation>&amp;Utilisateur</translation>
    </message>
    <message>
        <source>Log in with</source>
        <translation>Connexion par</translation>
    </message>
    <message>
        <source>SSH &amp;key</source>
        <translation>&amp;Clé SSH</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>Mot de &amp;passe</translation>
    </message>
    <message>
        <source>Key &amp;file</source>
        <translation>Fichier de c&amp;lé</translation>
    </message>
    <message>
        <source>Your agent and the keys in ~/.ssh</source>
        <translation>Votre agent et les clés de ~/.ssh</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Pass&amp;word</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>Kept only while you are connected</source>
        <translation>Conservé seulement pendant la connexion</translation>
    </message>
    <message>
        <source>&amp;Remember it in the system keychain</source>
        <translation>Le &amp;retenir dans le trousseau du système</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>The host&apos;s name</source>
        <translation>Le nom de l’hôte</translation>
    </message>
    <message>
        <source>Site ru&amp;les</source>
        <translation>Règles du &amp;site</translation>
    </message>
    <message>
        <source>&amp;Refresh every</source>
        <translation>Actualiser &amp;toutes les</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Minimum time &amp;between requests</source>
        <translation>Délai &amp;minimal entre les requêtes</translation>
    </message>
    <message>
        <source>Slipway never asks the scheduler more often than this. Some sites set a minimum.</source>
        <translation>Le délai minimal entre deux requêtes, peu importe vos clics. Certains sites en imposent un.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>&amp;Jump host</source>
        <translation>Hôte de re&amp;bond</translation>
    </message>
    <message>
        <source>If your site has one: user@gateway.example.edu</source>
        <translation>Si votre site en a un : nom@passerelle.example.edu</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Any queue that can run the job</source>
        <translation>Toute file d’attente pouvant exécuter la tâche</translation>
    </message>
    <message>
        <source>Array or parameter sweep</source>
        <translation>Vecteur ou balayage de paramètres</translation>
    </message>
    <message>
        <source>The same commands many times, over a range, a list or a table of values.</source>
        <translation>Les mêmes commandes plusieurs fois, sur une plage, une liste ou un tableau de valeurs.</translation>
    </message>
    <message>
        <source>Each task runs these, and asks for the resources on its own.</source>
        <translation>Chaque sous-tâche les exécute et demande ses propres ressources.</translation>
    </message>
    <message>
        <source>COMSOL</source>
        <translation>COMSOL</translation>
    </message>
    <message>
        <source>A model solved in batch, with its large working folders in scratch.</source>
        <translation>Un modèle résolu en lot, avec ses gros dossiers de travail dans scratch.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Solved model</source>
        <translation>Modèle résolu</translation>
    </message>
    <message>
        <source>Working folders</source>
        <translation>Dossiers de travail</translation>
    </message>
    <message>
        <source>They would otherwise fill your home folder.</source>
        <translation>Sinon, ils rempliraient votre dossier personnel.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Conteneur</translation>
    </message>
    <message>
        <source>A command inside an Apptainer or Singularity image.</source>
        <translation>Une commande dans une image Apptainer ou Singularity.</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>Cache de téléchargement</translation>
    </message>
    <message>
        <source>CUDA build</source>
        <translation>Compilation CUDA</translation>
    </message>
    <message>
        <source>Compiles a CUDA program on a GPU node, and runs it.</source>
        <translation>Compile un programme CUDA sur un nœud GPU, puis l’exécute.</translation>
    </message>
    <message>
        <source>CUDA source</source>
        <translation>Source CUDA</translation>
    </message>
    <message>
        <source>Ansys Fluent</source>
        <translation>Ansys Fluent</translation>
    </message>
    <message>
        <source>A journal file, solved in parallel over the job&apos;s tasks.</source>
        <translation>Un fichier journal, résolu en parallèle par les processus de la tâche.</translation>
    </message>
    <message>
        <source>3ddp is the 3D solver in double precision, and 2ddp the 2D one. Fluent starts its own processes, so it needs no srun.</source>
        <translation>3ddp est le solveur 3D en double précision; 2ddp, le solveur 2D. Fluent lance ses propres processus; il n’est donc pas précédé de srun.</translation>
    </message>
    <message>
        <source>Journal file</source>
        <translation>Fichier journal</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Un GPU</translation>
    </message>
    <message>
        <source>A program that uses a GPU, or a slice of one.</source>
        <translation>Un programme qui utilise un GPU ou une tranche de GPU.</translation>
    </message>
    <message>
        <source>The program sees only the GPU that the job was given.</source>
        <translation>Le programme ne voit que le GPU attribué à la tâche.</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>A JAR file, with room above its heap for Java itself.</source>
        <translation>Un fichier JAR, avec une marge au-delà du tas pour Java lui-même.</translation>
    </message>
    <message>
        <source>-Xmx is the heap. The job needs several GiB more than that.</source>
        <translation>-Xmx fixe le tas. La tâche a besoin de quelques Gio de plus.</translation>
    </message>
    <message>
        <source>JAR file</source>
        <translation>Fichier JAR</translation>
    </message>
    <message>
        <source>MATLAB</source>
        <translation>MATLAB</translation>
    </message>
    <message>
        <source>A MATLAB script, without its desktop.</source>
        <translation>Un script MATLAB, sans l’interface graphique.</translation>
    </message>
    <message>
        <source>-batch needs R2019a or later, and fails the job if the script fails.</source>
        <translation>-batch exige R2019a ou une version ultérieure, et fait échouer la tâche si le script échoue.</translation>
    </message>
    <message>
        <source>MATLAB script</source>
        <translation>Script MATLAB</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>Many processes that exchange messages, on one node or several.</source>
        <translation>Plusieurs processus qui échangent des messages, sur un ou plusieurs nœuds.</translation>
    </message>
    <message>
        <source>The launcher starts one process for each task.</source>
        <translation>Le lanceur démarre autant de processus que la tâche en demande.</translation>
    </message>
    <message>
        <source>Several GPUs</source>
        <translation>Plusieurs GPU</translation>
    </message>
    <message>
        <source>PyTorch with a process for each GPU, on one node or several.</source>
        <translation>PyTorch avec un processus par GPU, sur un ou plusieurs nœuds.</translation>
    </message>
    <message>
        <source>torchrun starts the processes, so keep one task on each node.</source>
        <translation>torchrun lance lui-même les processus; n’en demandez donc qu’un par nœud.</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>Script d’entraînement</translation>
    </message>
    <message>
        <source>Python with conda</source>
        <translation>Python avec conda</translation>
    </message>
    <message>
        <source>A Python program in a conda environment that is kept in scratch.</source>
        <translation>Un programme Python dans un environnement conda conservé dans scratch.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Created at the first run. Scratch has more room than most home folders.</source>
        <translation>Créé à la première exécution. Scratch offre l’espace qui manque souvent au dossier personnel.</translation>
    </message>
    <message>
        <source>Packages to install</source>
        <translation>Paquets à installer</translation>
    </message>
    <message>
        <source>A file for pip. If it is not there, nothing is installed.</source>
        <translation>Un fichier pour pip. S’il est absent, rien n’est installé.</translation>
    </message>
    <message>
        <source>Python with venv</source>
        <translation>Python avec venv</translation>
    </message>
    <message>
        <source>A Python program in a virtual environment that is kept in scratch.</source>
        <translation>Un programme Python dans un environnement virtuel conservé dans scratch.</translation>
    </message>
    <message>
        <source>R on several nodes</source>
        <translation>R sur plusieurs nœuds</translation>
    </message>
    <message>
        <source>An R script with a cluster of workers, one for each task.</source>
        <translation>Un script R avec un groupe d’exécutants, un par processus.</translation>
    </message>
    <message>
        <source>Your script finds the cluster as cl, for parLapply(cl, ...) or doParallel::registerDoParallel(cl).</source>
        <translation>Votre script trouve ce groupe sous le nom cl, pour parLapply(cl, ...) ou doParallel::registerDoParallel(cl).</translation>
    </message>
    <message>
        <source>R script</source>
        <translation>Script R</translation>
    </message>
    <message>
        <source>R with foreach</source>
        <translation>R avec foreach</translation>
    </message>
    <message>
        <source>An R script whose %dopar% loops use the cores of one node.</source>
        <translation>Un script R dont les boucles %dopar% utilisent les cœurs d’un nœud.</translation>
    </message>
    <message>
        <source>The workers are registered before your script runs, so it needs only foreach and %dopar%.</source>
        <translation>Les exécutants sont enregistrés avant le lancement de votre script; foreach et %dopar% lui suffisent.</translation>
    </message>
    <message>
        <source>R with mclapply</source>
        <translation>R avec mclapply</translation>
    </message>
    <message>
        <source>An R script that forks workers on the cores of one node.</source>
        <translation>Un script R qui lance des exécutants sur les cœurs d’un nœud.</translation>
    </message>
    <message>
        <source>Call mclapply() without mc.cores, and it takes the job&apos;s cores. Never use detectCores(), which counts the whole node.</source>
        <translation>Appelez mclapply() sans mc.cores pour utiliser les cœurs de la tâche. N’utilisez jamais detectCores(), qui compte ceux de tout le nœud.</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>An R script on one core.</source>
        <translation>Un script R sur un cœur.</translation>
    </message>
    <message>
        <source>Serial program</source>
        <translation>Programme séquentiel</translation>
    </message>
    <message>
        <source>Any commands, on one core.</source>
        <translation>N’importe quelles commandes, sur un cœur.</translation>
    </message>
    <message>
        <source>What you would type in a terminal.</source>
        <translation>Ce que vous taperiez dans un terminal.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Fils d’exécution</translation>
    </message>
    <message>
        <source>One program on several cores of one node, as with OpenMP.</source>
        <translation>Un programme sur plusieurs cœurs d’un nœud, comme avec OpenMP.</translation>
    </message>
    <message>
        <source>A program that takes a number of threads can be given $OMP_NUM_THREADS.</source>
        <translation>Si le programme accepte un nombre de fils, donnez-lui $OMP_NUM_THREADS.</translation>
    </message>
    <message>
        <source>Abaqus CAE</source>
        <translation>Abaqus CAE</translation>
    </message>
    <message>
        <source>In a window on this computer, drawn without a graphics card.</source>
        <translation>Dans une fenêtre sur cet ordinateur, avec un rendu sans carte graphique.</translation>
    </message>
    <message>
        <source>Container: batch job</source>
        <translation>Conteneur&#xa0;: tâche en lot</translation>
    </message>
    <message>
        <source>A command inside an image, or the image&apos;s own program.</source>
        <translation>Une commande dans une image, ou le programme de l’image.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Empty for the image&apos;s own program</source>
        <translation>Vide pour le programme de l’image</translation>
    </message>
    <message>
        <source>Container: download</source>
        <translation>Conteneur&#xa0;: téléchargement</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Container: shell</source>
        <translation>Conteneur&#xa0;: terminal</translation>
    </message>
    <message>
        <source>A terminal inside an image, on a compute node.</source>
        <translation>Un terminal dans une image, sur un nœud de calcul.</translation>
    </message>
    <message>
        <source>Container: graphical</source>
        <translation>Conteneur&#xa0;: graphique</translation>
    </message>
    <message>
        <source>An X11 program inside an image, in a window on this computer.</source>
        <translation>Un programme X11 dans une image, affiché dans une fenêtre sur cet ordinateur.</translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation>JupyterLab</translation>
    </message>
    <message>
        <source>Python environment</source>
        <translation>Environnement Python</translation>
    </message>
    <message>
        <source>The folder of a venv or a Conda environment that has Jupyter</source>
        <translation>Le dossier d’un environnement venv ou Conda qui contient Jupyter</translation>
    </message>
    <message>
        <source>Shell on the login node</source>
        <translation>Terminal de connexion</translation>
    </message>
    <message>
        <source>For editing, and for light work only: everyone shares this machine.</source>
        <translation>Pour l’édition et les travaux légers seulement&#xa0;: tout le monde partage cette machine.</translation>
    </message>
    <message>
        <source>Its desktop, in a window on this computer.</source>
        <translation>Son interface, dans une fenêtre sur cet ordinateur.</translation>
    </message>
    <message>
        <source>PyCharm</source>
        <translation>PyCharm</translation>
    </message>
    <message>
        <source>In a window on this computer.</source>
        <translation>Dans une fenêtre sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Shell on a compute node</source>
        <translation>Terminal de calcul</translation>
    </message>
    <message>
        <source>A terminal inside an allocation, for trying things out.</source>
        <translation>Un terminal dans une allocation, pour faire des essais.</translation>
    </message>
    <message>
        <source>VS Code</source>
        <translation>VS Code</translation>
    </message>
    <message>
        <source>Web program</source>
        <translation>Programme Web</translation>
    </message>
    <message>
        <source>Graphical program</source>
        <translation>Programme graphique</translation>
    </message>
    <message>
        <source>Any X11 program, in a window on this computer.</source>
        <translation>Tout programme X11, dans une fenêtre sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Free to everyone</source>
        <translation>Gratuit pour tous</translation>
    </message>
    <message>
        <source>Paid allocations</source>
        <translation>Allocations payantes</translation>
    </message>
    <message>
        <source>On ACI, pmem is memory for each process, not for the job.</source>
        <translation>Sur ACI, pmem est la mémoire de chaque processus, et non celle de la tâche.</translation>
    </message>
    <message>
        <source>ACI asks jobs to leave 5% of a node&apos;s memory to the system.</source>
        <translation>ACI demande aux tâches de laisser 5&#xa0;% de la mémoire d’un nœud au système.</translation>
    </message>
    <message>
        <source>ACI&apos;s open queue allows 24 hours.</source>
        <translation>La file open d’ACI permet 24 heures.</translation>
    </message>
    <message>
        <source>CPU jobs</source>
        <translation>Tâches CPU</translation>
    </message>
    <message>
        <source>GPUs and MIG slices</source>
        <translation>GPU et tranches MIG</translation>
    </message>
    <message>
        <source>The K40 cards of discovery-g1 need CUDA 11.</source>
        <translation>Les cartes K40 de discovery-g1 exigent CUDA 11.</translation>
    </message>
    <message>
        <source>The K40 cards of discovery-g1 need CUDA 11, and the script does not say which version it uses.</source>
        <translation>Les cartes K40 de discovery-g1 exigent CUDA 11, et le script ne précise pas la version qu’il utilise.</translation>
    </message>
    <message>
        <source>AMD Rome nodes</source>
        <translation>Nœuds AMD Rome</translation>
    </message>
    <message>
        <source>AMD Milan nodes</source>
        <translation>Nœuds AMD Milan</translation>
    </message>
    <message>
        <source>Intel Haswell nodes</source>
        <translation>Nœuds Intel Haswell</translation>
    </message>
    <message>
        <source>Large-memory nodes</source>
        <translation>Nœuds à grande mémoire</translation>
    </message>
    <message>
        <source>2080 Ti and A100 GPUs</source>
        <translation>GPU 2080 Ti et A100</translation>
    </message>
    <message>
        <source>A100 GPUs</source>
        <translation>GPU A100</translation>
    </message>
    <message>
        <source>Short tests</source>
        <translation>Tests courts</translation>
    </message>
    <message>
        <source>Graphical programs</source>
        <translation>Programmes graphiques</translation>
    </message>
    <message>
        <source>Graphical programs with a GPU</source>
        <translation>Programmes graphiques avec GPU</translation>
    </message>
    <message>
        <source>Jobs on one node</source>
        <translation>Tâches sur un nœud</translation>
    </message>
    <message>
        <source>Jobs on several nodes, such as MPI</source>
        <translation>Tâches sur plusieurs nœuds, comme MPI</translation>
    </message>
    <message>
        <source>PL-Grid jobs</source>
        <translation>Tâches PL-Grid</translation>
    </message>
    <message>
        <source>Long PL-Grid jobs</source>
        <translation>Longues tâches PL-Grid</translation>
    </message>
    <message>
        <source>Short jobs, ahead of the rest</source>
        <translation>Tâches courtes, en priorité</translation>
    </message>
    <message>
        <source>Interactive work</source>
        <translation>Travail interactif</translation>
    </message>
    <message>
        <source>Inula&apos;s standard queue is for one node, with ppn at most 8.</source>
        <translation>La file standard d’Inula est limitée à un nœud, avec un ppn d’au plus 8.</translation>
    </message>
    <message>
        <source>P6 and V100 GPUs</source>
        <translation>GPU P6 et V100</translation>
    </message>
    <message>
        <source>A research group&apos;s GPU nodes</source>
        <translation>Nœuds GPU d’un groupe de recherche</translation>
    </message>
    <message>
        <source>Slices of A100 GPUs</source>
        <translation>Tranches de GPU A100</translation>
    </message>
    <message>
        <source>On Speed every job must say how much memory it needs.</source>
        <translation>Sur Speed, chaque tâche doit indiquer la mémoire dont elle a besoin.</translation>
    </message>
    <message>
        <source>On Speed a job may have 32 cores.</source>
        <translation>Sur Speed, une tâche peut avoir jusqu’à 32 cœurs.</translation>
    </message>
    <message>
        <source>Java needs more memory than its heap.</source>
        <translation>Java a besoin de plus de mémoire que son tas.</translation>
    </message>
    <message>
        <source>DataParallel and tf.distribute on several GPUs crash speed-01, 05 and 17.</source>
        <translation>DataParallel et tf.distribute sur plusieurs GPU font planter speed-01, 05 et 17.</translation>
    </message>
    <message>
        <source>If this program uses DataParallel or tf.distribute, it will crash speed-01, 05 or 17.</source>
        <translation>Si ce programme utilise DataParallel ou tf.distribute, il fera planter speed-01, 05 ou 17.</translation>
    </message>
    <message>
        <source>code-server</source>
        <translation>code-server</translation>
    </message>
    <message>
        <source>VS Code in your browser, with nothing to install on this computer.</source>
        <translation>VS Code dans votre navigateur, sans rien installer sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Container: build</source>
        <translation>Conteneur : construction</translation>
    </message>
    <message>
        <source>Makes a .sif image from a definition file, in a job.</source>
        <translation>Crée une image .sif à partir d’un fichier de définition, dans une tâche.</translation>
    </message>
    <message>
        <source>Definition file</source>
        <translation>Fichier de définition</translation>
    </message>
    <message>
        <source>New image</source>
        <translation>Nouvelle image</translation>
    </message>
    <message>
        <source>Beside the definition file, ending in .sif</source>
        <translation>À côté du fichier de définition, en .sif</translation>
    </message>
    <message>
        <source>Makes a .sif image of a Docker one, in a job.</source>
        <translation>Crée une image .sif à partir d’une image Docker, dans une tâche.</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Bureau</translation>
    </message>
    <message>
        <source>It outlasts the connection, and opens in your VNC viewer.</source>
        <translation>Il survit à la connexion, et s’ouvre dans votre client VNC.</translation>
    </message>
    <message>
        <source>Empty for the desktop that the node has</source>
        <translation>Vide pour le bureau installé sur le nœud</translation>
    </message>
    <message>
        <source>Notebooks on a compute node, in your own browser.</source>
        <translation>Des notebooks sur un nœud de calcul, dans votre navigateur.</translation>
    </message>
    <message>
        <source>RStudio Server</source>
        <translation>RStudio Server</translation>
    </message>
    <message>
        <source>RStudio in your browser, from a module or an image.</source>
        <translation>RStudio dans votre navigateur, depuis un module ou une image.</translation>
    </message>
    <message>
        <source>TensorBoard</source>
        <translation>TensorBoard</translation>
    </message>
    <message>
        <source>Charts of your training runs, in your browser.</source>
        <translation>Les courbes de vos entraînements, dans votre navigateur.</translation>
    </message>
    <message>
        <source>Folder of the runs</source>
        <translation>Dossier des entraînements</translation>
    </message>
    <message>
        <source>The folder of a venv or a Conda environment</source>
        <translation>Le dossier d’un venv ou d’un environnement Conda</translation>
    </message>
    <message>
        <source>Your own VS Code, or any ssh client, working inside a job.</source>
        <translation>Votre propre VS Code, ou tout client ssh, à l’intérieur d’une tâche.</translation>
    </message>
    <message>
        <source>Any program that serves a page on $PORT. Only you can reach it.</source>
        <translation>Tout programme qui sert une page sur $PORT. Vous seul y avez accès.</translation>
    </message>
</context>
<context>
    <name>Slipway</name>
    <message>
        <source>Saved output is read-only.</source>
        <translation>Une sortie enregistrée peut seulement être consultée.</translation>
    </message>
    <message>
        <source>Connect to the cluster, or simulate a copy of it.</source>
        <translation>Connectez-vous à la grappe ou simulez-en une copie.</translation>
    </message>
    <message>
        <source>Only a real cluster has a login node.</source>
        <translation>Seule une grappe réelle a un nœud de connexion.</translation>
    </message>
    <message>
        <source>Only a real cluster&apos;s GPUs can be measured.</source>
        <translation>Seuls les GPU d’une grappe réelle peuvent être mesurés.</translation>
    </message>
    <message>
        <source>Only a real cluster has files.</source>
        <translation>Seule une grappe réelle a des fichiers.</translation>
    </message>
    <message>
        <source>Only a simulated cluster&apos;s clock and nodes can be changed.</source>
        <translation>L’horloge et les nœuds ne sont modifiables que sur une grappe simulée.</translation>
    </message>
    <message>
        <source>No working scheduler is on the PATH there (looked for %1).</source>
        <translation>Aucun ordonnanceur fonctionnel dans le PATH de cette machine (recherchés&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Use the cluster&apos;s login node. If the scheduler is a module, load it in your shell&apos;s login file.</source>
        <translation>Utilisez le nœud de connexion de la grappe. Si l’ordonnanceur est un module, chargez-le dans le fichier de démarrage de votre shell.</translation>
    </message>
    <message>
        <source>It left the queue, and accounting has no record of how it ended</source>
        <translation>Elle a quitté la file d’attente, et la comptabilité n’indique pas comment</translation>
    </message>
    <message>
        <source>&quot;cpus&quot; counts threads, so it must be a multiple of &quot;threads_per_core&quot;.</source>
        <translation>«&#xa0;cpus&#xa0;» compte les fils; ce doit donc être un multiple de «&#xa0;threads_per_core&#xa0;».</translation>
    </message>
    <message>
        <source>A node may have at most %1 GPU models.</source>
        <translation>Un nœud peut avoir au plus %1 modèles de GPU.</translation>
    </message>
    <message>
        <source>A cluster may have at most %L1 nodes.</source>
        <translation>Une grappe peut avoir au plus %L1 nœuds.</translation>
    </message>
    <message>
        <source>The node %1 is defined twice.</source>
        <translation>Le nœud %1 est défini deux fois.</translation>
    </message>
    <message>
        <source>No [[nodes]] table defines %1.</source>
        <translation>Aucune table [[nodes]] ne définit %1.</translation>
    </message>
    <message>
        <source>The state must be &quot;drained&quot; or &quot;down&quot;.</source>
        <translation>L’état doit être &quot;drained&quot; ou &quot;down&quot;.</translation>
    </message>
    <message>
        <source>The default memory is per node or per CPU, not both.</source>
        <translation>La mémoire par défaut est par nœud ou par CPU, pas les deux.</translation>
    </message>
    <message>
        <source>The partition %1 is defined twice.</source>
        <translation>La partition %1 est définie deux fois.</translation>
    </message>
    <message>
        <source>The partition %1 is the default already.</source>
        <translation>La partition %1 est déjà celle par défaut.</translation>
    </message>
    <message>
        <source>The default time is longer than &quot;max_time&quot;.</source>
        <translation>La durée par défaut dépasse «&#xa0;max_time&#xa0;».</translation>
    </message>
    <message>
        <source>The reservation ends before it starts.</source>
        <translation>La réservation se termine avant de commencer.</translation>
    </message>
    <message>
        <source>A limit needs either &quot;user&quot; or &quot;account&quot;; &quot;*&quot; stands for each.</source>
        <translation>Une limite exige «&#xa0;user&#xa0;» ou «&#xa0;account&#xa0;»; &quot;*&quot; désigne chacun.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une expression régulière&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A heap size is given twice.</source>
        <translation>Une taille de tas est donnée deux fois.</translation>
    </message>
    <message>
        <source>There is no key &quot;%1&quot; here. The keys are: %2.</source>
        <translation>Il n’y a pas de clé «&#xa0;%1&#xa0;» ici. Les clés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est manquante.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>a size with its unit, such as &quot;256G&quot;</source>
        <translation>une taille avec son unité, comme &quot;256G&quot;</translation>
    </message>
    <message>
        <source>a time such as &quot;12:00:00&quot; or &quot;7-00:00:00&quot;</source>
        <translation>une durée comme &quot;12:00:00&quot; ou &quot;7-00:00:00&quot;</translation>
    </message>
    <message>
        <source>a date and time such as 2027-01-15T08:00:00Z</source>
        <translation>une date et une heure comme 2027-01-15T08:00:00Z</translation>
    </message>
    <message>
        <source>a list such as [&quot;a&quot;, &quot;b&quot;]</source>
        <translation>une liste comme [&quot;a&quot;, &quot;b&quot;]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table.</translation>
    </message>
    <message>
        <source>This file is for a newer Slipway.</source>
        <translation>Ce fichier est destiné à une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>A key may have at most 200 parts.</source>
        <translation>Une clé peut avoir au plus 200 parties.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There are more than %L1 files there, which is the limit.</source>
        <translation>Il y a là plus de %L1 fichiers, ce qui est la limite.</translation>
    </message>
    <message>
        <source>You have no scratch folder in any of the usual places.</source>
        <translation>Vous n’avez de dossier scratch à aucun des emplacements habituels.</translation>
    </message>
    <message>
        <source>Type its path above.</source>
        <translation>Tapez son chemin ci-dessus.</translation>
    </message>
    <message>
        <source>This site&apos;s is %1, which you may have to make.</source>
        <translation>Sur ce site, c’est %1, que vous devrez peut-être créer.</translation>
    </message>
    <message>
        <source>Not all of the file arrived.</source>
        <translation>Le fichier n’est pas arrivé au complet.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Name the file or folder to delete.</source>
        <translation>Indiquez le fichier ou le dossier à supprimer.</translation>
    </message>
    <message>
        <source>%1 holds nothing that Slipway can read.</source>
        <translation>%1 ne contient rien que Slipway puisse lire.</translation>
    </message>
    <message>
        <source>It reads a snapshot, slurm.conf, the output of scontrol show, that of sinfo, squeue and sacct with its header line, and that of qstat, pbsnodes, qhost and qacct.</source>
        <translation>Il lit un instantané, slurm.conf, la sortie de scontrol show, celle de sinfo, squeue et sacct avec sa ligne d’en-tête, et celle de qstat, pbsnodes, qhost et qacct.</translation>
    </message>
    <message>
        <source>Skipped %1: its content is not recognised</source>
        <translation>%1 ignoré&#xa0;: son contenu n’est pas reconnu</translation>
    </message>
    <message>
        <source>This simulated cluster was saved by a newer Slipway.</source>
        <translation>Cette grappe simulée a été enregistrée par une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>The saved state of this simulated cluster is damaged.</source>
        <translation>L’état enregistré de cette grappe simulée est endommagé.</translation>
    </message>
    <message>
        <source>It has not been changed.</source>
        <translation>Il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>A simulation needs both the cluster&apos;s nodes and its partitions.</source>
        <translation>Une simulation a besoin des nœuds et des partitions de la grappe.</translation>
    </message>
    <message>
        <source>Save the output of scontrol show node and of scontrol show partition in one folder.</source>
        <translation>Enregistrez la sortie de scontrol show node et celle de scontrol show partition dans un même dossier.</translation>
    </message>
    <message>
        <source>This cluster cannot be simulated: %1.</source>
        <translation>Cette grappe ne peut pas être simulée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A simulated cluster reads only #SBATCH directives, and this script has others.</source>
        <translation>Une grappe simulée ne lit que les directives #SBATCH, et ce script en contient d’autres.</translation>
    </message>
    <message>
        <source>The clock moves at most a year at a time.</source>
        <translation>L’horloge avance d’au plus un an à la fois.</translation>
    </message>
    <message>
        <source>simulated output</source>
        <translation>sortie simulée</translation>
    </message>
    <message>
        <source>Job %1 is another user&apos;s.</source>
        <translation>La tâche %1 appartient à un autre utilisateur.</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Il n’y a pas de tâche %1.</translation>
    </message>
    <message>
        <source>Job %1 has already finished.</source>
        <translation>La tâche %1 est déjà terminée.</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>La tâche %1 n’est plus en attente.</translation>
    </message>
    <message>
        <source>There is no node %1.</source>
        <translation>Il n’y a pas de nœud %1.</translation>
    </message>
    <message>
        <source>Ended with exit code %1.</source>
        <translation>Terminée avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>Killed at its time limit.</source>
        <translation>Interrompue à sa limite de temps.</translation>
    </message>
    <message>
        <source>Killed for using more memory than it asked for.</source>
        <translation>Interrompue pour avoir utilisé plus de mémoire que demandé.</translation>
    </message>
    <message>
        <source>Killed when its node failed.</source>
        <translation>Interrompue par la panne de son nœud.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulée.</translation>
    </message>
    <message>
        <source>This job is simulated: its commands are not run.</source>
        <translation>Cette tâche est simulée&#xa0;: ses commandes ne sont pas exécutées.</translation>
    </message>
    <message>
        <source>Not simulated: %1</source>
        <translation>Non simulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Démarrée sur %1.</translation>
    </message>
    <message>
        <source>Using %1 of memory.</source>
        <translation>Utilise %1 de mémoire.</translation>
    </message>
    <message>
        <source>The snapshot is damaged or cut short: %1.</source>
        <translation>L’instantané est endommagé ou tronqué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The snapshot is from a newer Slipway.</source>
        <translation>L’instantané provient d’une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>Write the time as minutes, hours:minutes:seconds or days-hours.</source>
        <translation>Écrivez la durée sous la forme minutes, heures:minutes:secondes ou jours-heures.</translation>
    </message>
    <message>
        <source>Move a simulated cluster&apos;s clock forward.</source>
        <translation>Avancer l’horloge d’une grappe simulée.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Correction&#xa0;: %1</translation>
    </message>
    <message>
        <source>No problems found in %1.</source>
        <translation>Aucun problème dans %1.</translation>
    </message>
    <message>
        <source>Nodes that match: %1</source>
        <translation>Nœuds compatibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is room for it now.</source>
        <translation>Il y a de la place pour elle en ce moment.</translation>
    </message>
    <message>
        <source>There is no room for it now.</source>
        <translation>Il n’y a pas de place pour elle en ce moment.</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Erreurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find what is wrong with a job script, without submitting it.</source>
        <translation>Trouver les problèmes d’un script de tâche, sans le soumettre.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TYPE</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>DESCRIPTION</translation>
    </message>
    <message>
        <source>List the names that --cluster takes.</source>
        <translation>Lister les noms acceptés par --cluster.</translation>
    </message>
    <message>
        <source>Name a cluster with --cluster, --ssh, --local or --from.</source>
        <translation>Indiquez une grappe avec --cluster, --ssh, --local ou --from.</translation>
    </message>
    <message>
        <source>--cluster speed is a simulated one that needs no account.</source>
        <translation>--cluster speed est une grappe simulée qui n’exige aucun compte.</translation>
    </message>
    <message>
        <source>Cancel pending or running jobs.</source>
        <translation>Annuler des tâches, en attente ou en cours.</translation>
    </message>
    <message>
        <source>Hold pending jobs.</source>
        <translation>Empêcher des tâches en attente de démarrer.</translation>
    </message>
    <message>
        <source>Release held jobs.</source>
        <translation>Laisser démarrer des tâches retenues.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 accepte l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rewrite a job script for another scheduler.</source>
        <translation>Réécrire un script de tâche pour un autre ordonnanceur.</translation>
    </message>
    <message>
        <source>The scheduler to write for: %1.</source>
        <translation>L’ordonnanceur cible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The script&apos;s own scheduler, if its directives do not tell.</source>
        <translation>L’ordonnanceur d’origine du script, si ses directives ne l’indiquent pas.</translation>
    </message>
    <message>
        <source>Use what is stored, without asking the cluster.</source>
        <translation>Utiliser les données enregistrées, sans interroger la grappe.</translation>
    </message>
    <message>
        <source>--offline shows what is stored.</source>
        <translation>--offline affiche les données enregistrées.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ÉTAT</translation>
    </message>
    <message>
        <source>SUBMITTED</source>
        <translation>SOUMISE</translation>
    </message>
    <message>
        <source>ELAPSED</source>
        <translation>ÉCOULÉ</translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>MÉMOIRE</translation>
    </message>
    <message>
        <source>PEAK</source>
        <translation>POINTE</translation>
    </message>
    <message>
        <source>PEAK FROM</source>
        <translation>SOURCE POINTE</translation>
    </message>
    <message>
        <source>Jobs imported: %L1. The History page lists them as %2.
</source>
        <translation>Tâches importées&#xa0;: %L1. La page Historique les présente sous %2.
</translation>
    </message>
    <message>
        <source>The history has no job named &quot;%1&quot;.</source>
        <translation>L’historique ne contient aucune tâche nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>RESOURCE</source>
        <translation>RESSOURCE</translation>
    </message>
    <message>
        <source>JOBS</source>
        <translation>TÂCHES</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>RÈGLE</translation>
    </message>
    <message>
        <source>RESERVED SAVED</source>
        <translation>GAIN RÉSERVÉ</translation>
    </message>
    <message>
        <source>UNUSED SAVED</source>
        <translation>GAIN INUTILISÉ</translation>
    </message>
    <message>
        <source>JOBS KILLED</source>
        <translation>TÂCHES TUÉES</translation>
    </message>
    <message>
        <source>CORE-HOURS KILLED</source>
        <translation>CŒURS-HEURES PERDUS</translation>
    </message>
    <message>
        <source>List your past jobs, with the memory that they asked for and used.</source>
        <translation>Lister vos tâches passées, avec la mémoire demandée et utilisée.</translation>
    </message>
    <message>
        <source>Leave out the jobs that ended before this date.</source>
        <translation>Omettre les tâches terminées avant cette date.</translation>
    </message>
    <message>
        <source>Keep saved accounting, or an SWF log, for the History page.</source>
        <translation>Conserver une comptabilité enregistrée, ou un journal SWF, pour la page Historique.</translation>
    </message>
    <message>
        <source>Suggest requests from the earlier runs of each job name.</source>
        <translation>Indiquer quoi demander, d’après les exécutions précédentes de chaque nom de tâche.</translation>
    </message>
    <message>
        <source>Show how much those suggestions would have saved, and how many jobs they would have killed.</source>
        <translation>Montrer ce que ces conseils auraient économisé, et interrompu.</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>UTILISATEUR</translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation>PARTITION</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>LIMITE</translation>
    </message>
    <message>
        <source>NODES OR REASON</source>
        <translation>NŒUDS OU RAISON</translation>
    </message>
    <message>
        <source>List your jobs, with those that finished recently.</source>
        <translation>Lister vos tâches, y compris celles terminées récemment.</translation>
    </message>
    <message>
        <source>List other users&apos; active jobs too.</source>
        <translation>Lister aussi les tâches actives des autres utilisateurs.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>Without --json it is printed whole.</source>
        <translation>Sans --json, il est affiché au complet.</translation>
    </message>
    <message>
        <source>Job %1 has not started, so it has no output.</source>
        <translation>La tâche %1 n’a pas démarré; elle n’a donc pas de sortie.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>Print a job&apos;s output.</source>
        <translation>Afficher la sortie d’une tâche.</translation>
    </message>
    <message>
        <source>Go on printing until the job has ended.</source>
        <translation>Poursuivre l’affichage jusqu’à la fin de la tâche.</translation>
    </message>
    <message>
        <source>Print its standard error instead.</source>
        <translation>Afficher plutôt son fichier d’erreurs.</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.

Commands:</source>
        <translation>Soumettre et suivre des tâches sur une grappe de calcul, réelle ou simulée.

Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>

SOURCE is one of --cluster, --ssh, --local and --from.</source>
        <translation>

SOURCE est l’une des options --cluster, --ssh, --local et --from.</translation>
    </message>
    <message>
        <source>Print JSON instead of a table.</source>
        <translation>Afficher du JSON au lieu d’un tableau.</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The number of arguments is wrong.</source>
        <translation>Le nombre d’arguments est incorrect.</translation>
    </message>
    <message>
        <source>Usage: slipway-cli %1 %2</source>
        <translation>Utilisation&#xa0;: slipway-cli %1 %2</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>NŒUD</translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation>PARTITIONS</translation>
    </message>
    <message>
        <source>FEATURES</source>
        <translation>ATTRIBUTS</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>RAISON</translation>
    </message>
    <message>
        <source>List the nodes and what is allocated on them.</source>
        <translation>Lister les nœuds et ce qui y est alloué.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>La sortie n’a pas pu être écrite au complet.</translation>
    </message>
    <message>
        <source>The time of saved output that has no clock, as ISO 8601.</source>
        <translation>La date et l’heure d’une sortie enregistrée sans horodatage, au format ISO 8601.</translation>
    </message>
    <message>
        <source>Use the last snapshot that the app saw, without asking the cluster.</source>
        <translation>Utiliser le dernier instantané vu par l’application, sans interroger la grappe.</translation>
    </message>
    <message>
        <source>--now goes only with --from.</source>
        <translation>--now ne s’utilise qu’avec --from.</translation>
    </message>
    <message>
        <source>STARTS IN</source>
        <translation>DÉBUT DANS</translation>
    </message>
    <message>
        <source>SCHEDULER SAYS</source>
        <translation>SELON L’ORDONNANCEUR</translation>
    </message>
    <message>
        <source>--parallel takes a number from 0 to 1.</source>
        <translation>--parallel accepte un nombre de 0 à 1.</translation>
    </message>
    <message>
        <source>--runtime takes a time such as 90 or 1:30:00.</source>
        <translation>--runtime accepte une durée comme 90 ou 1:30:00.</translation>
    </message>
    <message>
        <source>MEAN ERROR</source>
        <translation>ERREUR MOYENNE</translation>
    </message>
    <message>
        <source>MEDIAN ERROR</source>
        <translation>ERREUR MÉDIANE</translation>
    </message>
    <message>
        <source>IN RANGE</source>
        <translation>DANS LA PLAGE</translation>
    </message>
    <message>
        <source>Say when each waiting job is likely to start and finish.</source>
        <translation>Indiquer quand chaque tâche en attente devrait démarrer et se terminer.</translation>
    </message>
    <message>
        <source>Find the fastest way to run a job.</source>
        <translation>Trouver la façon la plus rapide d’exécuter une tâche.</translation>
    </message>
    <message>
        <source>How long it takes with the cores that it asks for.</source>
        <translation>Sa durée avec les cœurs qu’elle demande.</translation>
    </message>
    <message>
        <source>Its parallel fraction, from 0 to 1.</source>
        <translation>La part de son travail exécutée en parallèle, de 0 à 1.</translation>
    </message>
    <message>
        <source>Print the cluster as a TOML profile, to edit and simulate.</source>
        <translation>Afficher la grappe sous forme de profil TOML, à modifier et à simuler.</translation>
    </message>
    <message>
        <source>The workload does not say what machine it ran on; only a log&apos;s MaxProcs line does.</source>
        <translation>La charge de travail n’indique pas sur quelle machine elle a été exécutée; seule la ligne MaxProcs d’un journal le fait.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignorées</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Attente moyenne</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Mean bounded slowdown</source>
        <translation>Ralentissement borné moyen</translation>
    </message>
    <message>
        <source>Makespan</source>
        <translation>Durée totale</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>--policy must be one of: %1.</source>
        <translation>--policy doit être l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Replay a workload under a scheduling policy.</source>
        <translation>Rejouer une charge de travail selon une politique d’ordonnancement.</translation>
    </message>
    <message>
        <source>One of: %1. The last is the default.</source>
        <translation>Au choix&#xa0;: %1. La dernière est celle par défaut.</translation>
    </message>
    <message>
        <source>Write each job&apos;s start to this file.</source>
        <translation>Écrire le début de chaque tâche dans ce fichier.</translation>
    </message>
    <message>
        <source>Save the cluster&apos;s nodes and jobs to one file, which --from opens.</source>
        <translation>Enregistrer les nœuds et les tâches de la grappe dans un fichier, que --from peut ouvrir.</translation>
    </message>
    <message>
        <source>The job has not been found yet, but it may still appear.</source>
        <translation>La tâche n’a pas encore été trouvée, mais elle peut encore apparaître.</translation>
    </message>
    <message>
        <source>Before you submit it again, run the jobs command, which goes on looking.</source>
        <translation>Avant de la soumettre de nouveau, lancez la commande jobs, qui poursuit la recherche.</translation>
    </message>
    <message>
        <source>Submit a job script, and print the job&apos;s id.</source>
        <translation>Soumettre un script de tâche et afficher l’identifiant de la tâche.</translation>
    </message>
    <message>
        <source>%1 has not been seen before. Its %2 key has the fingerprint
  %3
Type %4 to trust it:</source>
        <translation>%1 est encore inconnu. Sa clé %2 a l’empreinte
  %3
Tapez %4 pour lui faire confiance&#xa0;:</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an array such as %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un vecteur comme %2 ou %3.</translation>
    </message>
    <message>
        <source>An array&apos;s indices may not pass %L1.</source>
        <translation>Les indices d’un vecteur ne peuvent pas dépasser %L1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be thousands or a fraction. Write it without the separator.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner des milliers ou une fraction. Écrivez-le sans séparateur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has lost digits. Format the column as a number and save it again.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu des chiffres. Mettez la colonne au format nombre et enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have the day or the month first. Write it as year-month-day.</source>
        <translation>«&#xa0;%1&#xa0;» peut commencer par le jour ou par le mois. Écrivez la date sous la forme année-mois-jour.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number of seconds nor hours:minutes:seconds.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre de secondes ni de la forme heures:minutes:secondes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a number of seconds nor a date such as 2027-01-15 08:00:00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre de secondes ni une date comme 2027-01-15 08:00:00.</translation>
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
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host list such as node[01-04,07].</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste d’hôtes comme node[01-04,07].</translation>
    </message>
    <message>
        <source>The host list &quot;%1&quot; names more than %2 hosts.</source>
        <translation>La liste d’hôtes «&#xa0;%1&#xa0;» désigne plus de %2 hôtes.</translation>
    </message>
    <message>
        <source>The host list &quot;%1&quot; has a name of more than %2 characters.</source>
        <translation>La liste d’hôtes «&#xa0;%1&#xa0;» contient un nom de plus de %2 caractères.</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenue</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Suspendue</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échouée</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Mémoire épuisée</translation>
    </message>
    <message>
        <source>Node failure</source>
        <translation>Panne de nœud</translation>
    </message>
    <message>
        <source>Preempted</source>
        <translation>Préemptée</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>A node may have at most %L1 GPUs.</source>
        <translation>Un nœud peut avoir au plus %L1 GPU.</translation>
    </message>
    <message>
        <source>The host lists together name more than %L1 hosts.</source>
        <translation>Ensemble, les listes d’hôtes désignent plus de %L1 hôtes.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>En retrait</translation>
    </message>
    <message>
        <source>Drained</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En panne</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address such as user@login.example.edu:22.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse comme user@login.example.edu:22.</translation>
    </message>
    <message>
        <source>%L1 MiB</source>
        <translation>%L1 Mio</translation>
    </message>
    <message>
        <source>%L1 TiB</source>
        <translation>%L1 Tio</translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation>%L1 Gio</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 j</translation>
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
        <translation>$%1 est une variable d’un autre ordonnanceur, que %2 ne définit pas.</translation>
    </message>
    <message>
        <source>Use $%1</source>
        <translation>Utiliser $%1</translation>
    </message>
    <message>
        <source>Only the minimum number of slots in -pe %1 is kept.</source>
        <translation>Seul le nombre minimal d’emplacements de -pe %1 est conservé.</translation>
    </message>
    <message>
        <source>the account %1</source>
        <translation>le compte %1</translation>
    </message>
    <message>
        <source>the QOS %1</source>
        <translation>la QOS %1</translation>
    </message>
    <message>
        <source>the GPU model %1</source>
        <translation>le modèle de GPU %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nœud</numerusform>
            <numerusform>%n nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s), wherever the parallel environment puts them</source>
        <translation>
            <numerusform>%n emplacement, là où l’environnement parallèle le place</numerusform>
            <numerusform>%n emplacements, là où l’environnement parallèle les place</numerusform>
        </translation>
    </message>
    <message>
        <source>a signal before the time limit, without a longer limit</source>
        <translation>un signal avant la limite de temps, sans limite plus longue</translation>
    </message>
    <message>
        <source>a time of day without a date</source>
        <translation>une heure sans date</translation>
    </message>
    <message>
        <source>task 0</source>
        <translation>la sous-tâche 0</translation>
    </message>
    <message>
        <source>to wait for its end, however it ends</source>
        <translation>l’attente de sa fin, quelle qu’en soit l’issue</translation>
    </message>
    <message>
        <source>the file name %1</source>
        <translation>le nom de fichier %1</translation>
    </message>
    <message>
        <source>Grid Engine&apos;s accounting cannot be read here: %1</source>
        <translation>La comptabilité de Grid Engine ne peut pas être lue ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>The history holds only the jobs that Slipway has watched.</source>
        <translation>L’historique ne contient que les tâches que Slipway a suivies.</translation>
    </message>
    <message>
        <source>Grid Engine knew no job %1.</source>
        <translation>Grid Engine ne connaissait aucune tâche %1.</translation>
    </message>
    <message>
        <source>GPUs or features on any number of nodes</source>
        <translation>des GPU ou des attributs sur un nombre quelconque de nœuds</translation>
    </message>
    <message>
        <source>any node but %1</source>
        <translation>tout nœud sauf %1</translation>
    </message>
    <message>
        <source>a signal before the time limit</source>
        <translation>un signal avant la limite de temps</translation>
    </message>
    <message>
        <source>a working folder for a script that is not a shell script</source>
        <translation>un dossier de départ pour un script autre qu’un script shell</translation>
    </message>
    <message>
        <source>This PBS server keeps no history of jobs.</source>
        <translation>Ce serveur PBS ne conserve aucun historique des tâches.</translation>
    </message>
    <message>
        <source>%1 keeps a job&apos;s output on its node until the job ends, unless the script has the directive -k %2.</source>
        <translation>%1 garde la sortie d’une tâche sur son nœud jusqu’à la fin, sauf si le script contient la directive -k %2.</translation>
    </message>
    <message>
        <source>Only PBS Pro has place=%1.</source>
        <translation>Seul PBS Pro offre place=%1.</translation>
    </message>
    <message>
        <source>The job&apos;s parts differ in size. Their totals are kept, and spread evenly.</source>
        <translation>Les parties de la tâche sont de tailles différentes. Leurs totaux sont conservés et répartis également.</translation>
    </message>
    <message>
        <source>The JSON is damaged: %1.</source>
        <translation>Le JSON est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>PBS sometimes prints JSON that is not valid. Save the output without -F json.</source>
        <translation>PBS produit parfois du JSON non valide. Enregistrez la sortie sans -F json.</translation>
    </message>
    <message>
        <source>Torque&apos;s accounting logs cannot be read from your account.</source>
        <translation>Les journaux de comptabilité de Torque ne sont pas lisibles depuis votre compte.</translation>
    </message>
    <message>
        <source>The history holds only the jobs that Slipway has watched. The cluster&apos;s staff can give you your lines of the logs to import.</source>
        <translation>L’historique ne contient que les tâches que Slipway a suivies. L’équipe de la grappe peut vous fournir vos lignes des journaux, à importer.</translation>
    </message>
    <message>
        <source>The quote %1 is never closed.</source>
        <translation>Le guillemet %1 n’est jamais fermé.</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>L’option %1 n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an option nor its value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une option ni sa valeur.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 exige une valeur.</translation>
    </message>
    <message>
        <source>%1 has no way to ask for %2.</source>
        <translation>%1 ne permet pas de demander %2.</translation>
    </message>
    <message>
        <source>%1 has no way to ask for %2. The nearest is %3.</source>
        <translation>%1 ne permet pas de demander %2. Ce qui s’en approche le plus&#xa0;: %3.</translation>
    </message>
    <message>
        <source>the comment &quot;%1&quot;</source>
        <translation>le commentaire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, because of its %2</source>
        <translation>«&#xa0;%1&#xa0;», à cause de son %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %n node(s)</source>
        <translation>
            <numerusform>de %1 à %n nœud</numerusform>
            <numerusform>de %1 à %n nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>all of a node&apos;s memory</source>
        <translation>toute la mémoire d’un nœud</translation>
    </message>
    <message>
        <source>a delay after submission</source>
        <translation>un délai après la soumission</translation>
    </message>
    <message>
        <source>one job of a name at a time</source>
        <translation>une seule tâche du même nom à la fois</translation>
    </message>
    <message>
        <source>mail at &quot;%1&quot;</source>
        <translation>un courriel pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot;</source>
        <translation>le nom «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the choice of features %1</source>
        <translation>le choix d’attributs %1</translation>
    </message>
    <message>
        <source>the nodes %1 among others</source>
        <translation>les nœuds %1 parmi d’autres</translation>
    </message>
    <message>
        <source>the unevenly spaced tasks %1</source>
        <translation>les sous-tâches à pas irrégulier %1</translation>
    </message>
    <message>
        <source>%1 refuses a comment after a directive.</source>
        <translation>%1 refuse un commentaire après une directive.</translation>
    </message>
    <message>
        <source>Put it above</source>
        <translation>Le placer au-dessus</translation>
    </message>
    <message>
        <source>%1 is another scheduler&apos;s directive, which %2 ignores.</source>
        <translation>%1 est une directive d’un autre ordonnanceur, que %2 ignore.</translation>
    </message>
    <message>
        <source>This directive is ignored, because it is indented.</source>
        <translation>Cette directive est ignorée, car elle est indentée.</translation>
    </message>
    <message>
        <source>Make it a directive</source>
        <translation>En faire une directive</translation>
    </message>
    <message>
        <source>This directive is ignored, because it comes after the first command, on line %1.</source>
        <translation>Cette directive est ignorée, car elle suit la première commande, à la ligne %1.</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>La remonter</translation>
    </message>
    <message>
        <source>Only Slurm has srun. Use mpiexec.</source>
        <translation>Seul Slurm offre srun. Utilisez mpiexec.</translation>
    </message>
    <message>
        <source>The job will start in your home folder, not in the one that you submit it from.</source>
        <translation>La tâche démarrera dans votre dossier personnel, et non dans celui d’où vous la soumettez.</translation>
    </message>
    <message>
        <source>Start where it is submitted</source>
        <translation>Démarrer dans le dossier de soumission</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur valide pour %2.</translation>
    </message>
    <message>
        <source>The value of %1 may not hold a line break or a tab.</source>
        <translation>La valeur de %1 ne peut contenir ni saut de ligne ni tabulation.</translation>
    </message>
    <message>
        <source>Name only resources and features that this cluster has.</source>
        <translation>N’indiquez que des ressources et des attributs offerts par cette grappe.</translation>
    </message>
    <message>
        <source>Ask for less time, or choose a queue that allows more.</source>
        <translation>Demandez moins de temps ou choisissez une file qui en permet plus.</translation>
    </message>
    <message>
        <source>Ask for less memory, or choose a queue with larger nodes.</source>
        <translation>Demandez moins de mémoire ou choisissez une file aux nœuds plus gros.</translation>
    </message>
    <message>
        <source>Ask for a number of GPUs that the queue&apos;s nodes have.</source>
        <translation>Demandez un nombre de GPU offert par les nœuds de la file.</translation>
    </message>
    <message>
        <source>Name a parallel environment that this cluster has.</source>
        <translation>Indiquez un environnement parallèle offert par cette grappe.</translation>
    </message>
    <message>
        <source>Ask for fewer cores, or choose a queue with larger nodes.</source>
        <translation>Demandez moins de cœurs ou choisissez une file aux nœuds plus gros.</translation>
    </message>
    <message>
        <source>Write the array as first-last, within the size that the cluster allows.</source>
        <translation>Écrivez le vecteur sous la forme premier-dernier, sans dépasser la taille permise par la grappe.</translation>
    </message>
    <message>
        <source>The queue does not allow, or its nodes do not have, that many cores, nodes, hours or that much memory. Ask for less, or choose another queue.</source>
        <translation>La file ne permet pas, ou ses nœuds n’offrent pas, autant de cœurs, de nœuds, d’heures ou de mémoire. Demandez moins ou choisissez une autre file.</translation>
    </message>
    <message>
        <source>Choose one of your accounts that may use this queue.</source>
        <translation>Choisissez un de vos comptes qui a accès à cette file.</translation>
    </message>
    <message>
        <source>Choose a queue that exists and that you may use.</source>
        <translation>Choisissez une file qui existe et à laquelle vous avez accès.</translation>
    </message>
    <message>
        <source>Depend only on jobs that the scheduler still knows.</source>
        <translation>Limitez les dépendances aux tâches que l’ordonnanceur connaît encore.</translation>
    </message>
    <message>
        <source>Use only letters, digits, dots, dashes and underscores, and start with a letter.</source>
        <translation>N’utilisez que des lettres, chiffres, points, traits d’union et traits de soulignement, et commencez par une lettre.</translation>
    </message>
    <message>
        <source>No job was queued. Change the request and submit it again.</source>
        <translation>Aucune tâche n’a été mise en file. Modifiez la demande et soumettez-la de nouveau.</translation>
    </message>
    <message>
        <source>qsub gave no job id.</source>
        <translation>qsub n’a donné aucun identifiant de tâche.</translation>
    </message>
    <message>
        <source>%1 cannot start nvidia-smi inside a running job.</source>
        <translation>%1 ne peut pas lancer nvidia-smi dans une tâche en cours.</translation>
    </message>
    <message>
        <source>Run it from the job&apos;s own script.</source>
        <translation>Lancez-le depuis le script de la tâche.</translation>
    </message>
    <message>
        <source>%1 accounts for a job as a whole, so there are no steps.</source>
        <translation>%1 comptabilise la tâche dans son ensemble; il n’y a donc pas d’étapes.</translation>
    </message>
    <message>
        <source>%1 did not answer: %2</source>
        <translation>%1 n’a pas répondu&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 knows no job %2.</source>
        <translation>%1 ne connaît aucune tâche %2.</translation>
    </message>
    <message>
        <source>Elements are nested more than %1 deep.</source>
        <translation>Les éléments sont imbriqués sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>Le XML est endommagé à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a job id.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un identifiant de tâche.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Include is nested more than %1 deep.</source>
        <translation>Include est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>More than %1 files are included.</source>
        <translation>Plus de %1 fichiers sont inclus.</translation>
    </message>
    <message>
        <source>The included file %1 is missing.</source>
        <translation>Le fichier inclus %1 est introuvable.</translation>
    </message>
    <message>
        <source>A directive starts with #. Without it, this line is run as a command.</source>
        <translation>Une directive commence par #. Sinon, cette ligne est exécutée comme une commande.</translation>
    </message>
    <message>
        <source>Add the #</source>
        <translation>Ajouter le #</translation>
    </message>
    <message>
        <source>With a space after the #, this directive is only a comment.</source>
        <translation>Avec une espace après le #, cette directive n’est qu’un commentaire.</translation>
    </message>
    <message>
        <source>#%1 is only a comment. A directive starts with #SBATCH.</source>
        <translation>#%1 n’est qu’un commentaire. Une directive commence par #SBATCH.</translation>
    </message>
    <message>
        <source>This is a Grid Engine directive, which Slurm ignores. Use #SBATCH.</source>
        <translation>C’est une directive Grid Engine, que Slurm ignore. Utilisez #SBATCH.</translation>
    </message>
    <message>
        <source>#%1 is another scheduler&apos;s directive. sbatch obeys some of them and ignores the rest, so use #SBATCH.</source>
        <translation>#%1 est une directive d’un autre ordonnanceur. sbatch en respecte certaines et ignore les autres; utilisez donc #SBATCH.</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Slurm sets $%1 only if the job has --%2.</source>
        <translation>Slurm ne définit $%1 que si la tâche a l’option --%2.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>L’ajouter</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds, or days-hours:minutes:seconds.</source>
        <translation>Écrivez heures:minutes:secondes ou jours-heures:minutes:secondes.</translation>
    </message>
    <message>
        <source>Write a whole number and M, G or T, such as 4G.</source>
        <translation>Écrivez un nombre entier suivi de M, G ou T, comme 4G.</translation>
    </message>
    <message>
        <source>--mail-type takes BEGIN, END, FAIL or ALL, with commas between them.</source>
        <translation>--mail-type accepte BEGIN, END, FAIL ou ALL, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>--%1 needs two dashes. With one, sbatch reads it as -%2.</source>
        <translation>--%1 exige deux tirets. Avec un seul, sbatch lit -%2.</translation>
    </message>
    <message>
        <source>Add the dash</source>
        <translation>Ajouter le tiret</translation>
    </message>
    <message>
        <source>sbatch has no option --%1, and refuses the job unless the site has added it.</source>
        <translation>sbatch n’a pas d’option --%1 et refuse la tâche, sauf si le site l’a ajoutée.</translation>
    </message>
    <message>
        <source>sbatch has no option --%1. Did you mean --%2?</source>
        <translation>sbatch n’a pas d’option --%1. Vouliez-vous dire --%2?</translation>
    </message>
    <message>
        <source>This --%1 has no effect, since line %2 gives it again.</source>
        <translation>Ce --%1 est sans effet, car la ligne %2 le redéfinit.</translation>
    </message>
    <message>
        <source>%1 is minutes:seconds, so the job gets %2. For hours:minutes, write %1:00.</source>
        <translation>%1 se lit minutes:secondes; la tâche obtient donc %2. Pour heures:minutes, écrivez %1:00.</translation>
    </message>
    <message>
        <source>Without a unit this is %1 MiB, not GiB.</source>
        <translation>Sans unité, cela vaut %1 Mio, et non des Gio.</translation>
    </message>
    <message>
        <source>Variables are not expanded in #SBATCH lines, so %1 stays as it is written.</source>
        <translation>Les variables ne sont pas développées dans les lignes #SBATCH; %1 reste donc tel quel.</translation>
    </message>
    <message>
        <source>Use its value instead.</source>
        <translation>Écrivez sa valeur en toutes lettres.</translation>
    </message>
    <message>
        <source>In a file&apos;s name, Slurm fills in %1.</source>
        <translation>Dans un nom de fichier, Slurm remplace %1.</translation>
    </message>
    <message>
        <source>GPUs per task need a number of tasks.</source>
        <translation>Pour demander des GPU par processus, il faut un nombre de processus.</translation>
    </message>
    <message>
        <source>Ask for one task</source>
        <translation>Demander un processus</translation>
    </message>
    <message>
        <source>nvidia-smi gave no measurement inside the job.</source>
        <translation>nvidia-smi n’a donné aucune mesure dans la tâche.</translation>
    </message>
    <message>
        <source>it has no job id</source>
        <translation>l’identifiant de tâche manque</translation>
    </message>
    <message numerus="yes">
        <source>it has %n field(s), and the header has %1</source>
        <translation>
            <numerusform>elle a %n champ, alors que l’en-tête en a %1</numerusform>
            <numerusform>elle a %n champs, alors que l’en-tête en a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped line %1: %2</source>
        <translation>Ligne %1 ignorée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Slurm did not answer: %1</source>
        <translation>Slurm n’a pas répondu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Slurm knows no job %1.</source>
        <translation>Slurm ne connaît aucune tâche %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une option.</translation>
    </message>
    <message>
        <source>--%1 could mean any of --%2.</source>
        <translation>--%1 peut désigner l’une ou l’autre de ces options&#xa0;: --%2.</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 n’accepte aucune valeur.</translation>
    </message>
    <message>
        <source>There is no option -%1.</source>
        <translation>L’option -%1 n’existe pas.</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 exige une valeur.</translation>
    </message>
    <message>
        <source>Slurm&apos;s answer is incomplete.</source>
        <translation>La réponse de Slurm est incomplète.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for --%2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur valide pour --%2.</translation>
    </message>
    <message>
        <source>Only one of --mem, --mem-per-cpu and --mem-per-gpu may be given.</source>
        <translation>Une seule des options --mem, --mem-per-cpu et --mem-per-gpu est permise.</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>L’option --%1 n’existe pas.</translation>
    </message>
    <message>
        <source>it has no CPU count</source>
        <translation>le nombre de CPU manque</translation>
    </message>
    <message>
        <source>its times are not full dates</source>
        <translation>ses dates sont incomplètes</translation>
    </message>
    <message>
        <source>it has no state</source>
        <translation>l’état manque</translation>
    </message>
    <message>
        <source>Skipped %1=%2: %3</source>
        <translation>%1=%2 ignoré&#xa0;: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Slurm setting that Slipway simulates.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un paramètre de Slurm que Slipway simule.</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not &quot;%2&quot;.</source>
        <translation>%1 doit être un nombre entier, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a time such as 7-00:00:00, not &quot;%2&quot;.</source>
        <translation>%1 doit être une durée comme 7-00:00:00, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a valid number for %1.</source>
        <translation>«&#xa0;%2&#xa0;» n’est pas un nombre valide pour %1.</translation>
    </message>
    <message>
        <source>No NodeName line defines %1.</source>
        <translation>Aucune ligne NodeName ne définit %1.</translation>
    </message>
    <message>
        <source>A dependency needs a job id, and &quot;%1&quot; is not one.</source>
        <translation>Slurm attend une tâche d’après son numéro, et «&#xa0;%1&#xa0;» n’en est pas un.</translation>
    </message>
    <message>
        <source>The shell must be a full path on one line, such as /bin/bash.</source>
        <translation>Le shell doit être un chemin complet sur une ligne, comme /bin/bash.</translation>
    </message>
    <message>
        <source>A job script must start with #! and the path of a shell, such as #!/bin/bash.</source>
        <translation>Un script de tâche doit commencer par #! et le chemin d’un shell, comme #!/bin/bash.</translation>
    </message>
    <message>
        <source>Check the option&apos;s spelling.</source>
        <translation>Vérifiez l’orthographe de l’option.</translation>
    </message>
    <message>
        <source>Ask for less memory, or choose a partition with larger nodes.</source>
        <translation>Demandez moins de mémoire ou choisissez une partition aux nœuds plus gros.</translation>
    </message>
    <message>
        <source>Ask for fewer cores, or choose a partition with larger nodes.</source>
        <translation>Demandez moins de cœurs ou choisissez une partition aux nœuds plus gros.</translation>
    </message>
    <message>
        <source>Ask for a number of nodes that the partition allows.</source>
        <translation>Demandez un nombre de nœuds permis par la partition.</translation>
    </message>
    <message>
        <source>Ask for less time, or choose a partition that allows more.</source>
        <translation>Demandez moins de temps ou choisissez une partition qui en permet plus.</translation>
    </message>
    <message>
        <source>Write the time as hours:minutes:seconds or days-hours.</source>
        <translation>Écrivez la durée sous la forme heures:minutes:secondes ou jours-heures.</translation>
    </message>
    <message>
        <source>Choose a GPU model and a number that the partition&apos;s nodes have.</source>
        <translation>Choisissez un modèle et un nombre de GPU offerts par les nœuds de la partition.</translation>
    </message>
    <message>
        <source>Choose one of your accounts that may use this partition.</source>
        <translation>Choisissez un de vos comptes qui a accès à cette partition.</translation>
    </message>
    <message>
        <source>Choose a partition that exists and that you may use.</source>
        <translation>Choisissez une partition qui existe et à laquelle vous avez accès.</translation>
    </message>
    <message>
        <source>The job exceeds a limit of your account. Ask for less, or wait for your other jobs to end.</source>
        <translation>Une limite de votre compte l’empêche. Demandez moins ou attendez la fin de vos autres tâches.</translation>
    </message>
    <message>
        <source>Name only features that the nodes have.</source>
        <translation>N’indiquez que des attributs offerts par les nœuds.</translation>
    </message>
    <message>
        <source>Name only nodes that exist.</source>
        <translation>N’indiquez que des nœuds qui existent.</translation>
    </message>
    <message>
        <source>Write the array as first-last, within the largest index that the cluster allows.</source>
        <translation>Écrivez le vecteur sous la forme premier-dernier, sans dépasser l’indice maximal permis par la grappe.</translation>
    </message>
    <message>
        <source>No node of this partition has that many cores, GPUs and that much memory together. Ask for less, or choose another partition.</source>
        <translation>Aucun nœud de cette partition n’a à la fois autant de cœurs, de GPU et de mémoire. Demandez moins ou choisissez une autre partition.</translation>
    </message>
    <message>
        <source>sbatch gave no job id.</source>
        <translation>sbatch n’a donné aucun identifiant de tâche.</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting did not answer: %1</source>
        <translation>La comptabilité de Slurm n’a pas répondu&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a spreadsheet&apos;s count of days. Format the column as a date and save it again.</source>
        <translation>«&#xa0;%1&#xa0;» est un nombre de jours de tableur. Mettez la colonne au format date et enregistrez de nouveau.</translation>
    </message>
    <message>
        <source>Slurm&apos;s list of jobs is incomplete.</source>
        <translation>La liste des tâches de Slurm est incomplète.</translation>
    </message>
    <message>
        <source>Accounting refuses to list this many jobs at once.</source>
        <translation>La comptabilité refuse d’en lister autant à la fois.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting.</source>
        <translation>Cette grappe ne tient aucune comptabilité.</translation>
    </message>
    <message>
        <source>Accounting did not answer: %1</source>
        <translation>La comptabilité n’a pas répondu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Slurm counts memory per node, CPU or GPU.</source>
        <translation>Slurm compte la mémoire par nœud, par CPU ou par GPU.</translation>
    </message>
    <message>
        <source>Slurm counts GPUs per job, node or task.</source>
        <translation>Slurm compte les GPU par tâche, par nœud ou par processus.</translation>
    </message>
    <message>
        <source>The value of --%1 may not hold a line break or a tab.</source>
        <translation>La valeur de --%1 ne peut contenir ni saut de ligne ni tabulation.</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s staff can change that.</source>
        <translation>Seule l’équipe de la grappe peut changer cela.</translation>
    </message>
    <message>
        <source>The image cannot be mounted, since you have no access to FUSE there.</source>
        <translation>L’image ne peut pas être montée, car vous n’y avez pas accès à FUSE.</translation>
    </message>
    <message>
        <source>It can be unpacked instead, which is slower and needs room in the node&apos;s /tmp.</source>
        <translation>Elle peut plutôt être décompressée, ce qui est plus lent et exige de l’espace dans le /tmp du nœud.</translation>
    </message>
    <message>
        <source>The login node has no %1, so it cannot forward a display.</source>
        <translation>Le nœud de connexion n’a pas %1; il ne peut donc pas rediriger l’affichage.</translation>
    </message>
    <message>
        <source>The login node refused to forward the display, so %1 is not set there.</source>
        <translation>Le nœud de connexion a refusé de rediriger l’affichage; %1 n’y est donc pas défini.</translation>
    </message>
    <message>
        <source>Its sshd may have X11Forwarding off, or your home folder may be too full for .Xauthority.</source>
        <translation>X11Forwarding est peut-être désactivé dans son sshd, ou votre dossier personnel est trop plein pour .Xauthority.</translation>
    </message>
    <message>
        <source>The display reaches the login node, but Slurm is set up without %1.</source>
        <translation>L’affichage atteint le nœud de connexion, mais Slurm est configuré sans %1.</translation>
    </message>
    <message>
        <source>Slurm cannot pass the display on: %1.</source>
        <translation>Slurm ne peut pas relayer l’affichage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check that your home folder has room for .Xauthority.</source>
        <translation>Vérifiez qu’il reste de l’espace pour .Xauthority dans votre dossier personnel.</translation>
    </message>
    <message>
        <source>The program on the node could not reach the display: %1.</source>
        <translation>Le programme sur le nœud n’a pas pu joindre l’affichage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;Check my set-up&quot; tries each link.</source>
        <translation>«&#xa0;Vérifier ma configuration&#xa0;» teste chaque maillon.</translation>
    </message>
    <message>
        <source>The node has no command %1.</source>
        <translation>Le nœud n’a pas de commande %1.</translation>
    </message>
    <message>
        <source>Load the module that provides it, or give its full path.</source>
        <translation>Indiquez le module qui la fournit ou donnez son chemin complet.</translation>
    </message>
    <message>
        <source>The scheduler refused: %1</source>
        <translation>L’ordonnanceur a refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only a shell or an X11 program may run on the login node.</source>
        <translation>Seul un terminal ou un programme X11 peut s’exécuter sur le nœud de connexion.</translation>
    </message>
    <message>
        <source>The server stopped answering.</source>
        <translation>Le serveur a cessé de répondre.</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Conteneurs</translation>
    </message>
    <message>
        <source>Neither Apptainer nor Singularity is on the PATH or among the modules.</source>
        <translation>Ni Apptainer ni Singularity ne sont dans le PATH ou parmi les modules.</translation>
    </message>
    <message>
        <source>The module %1.</source>
        <translation>Le module %1.</translation>
    </message>
    <message>
        <source>You have no access to FUSE on the login node, so images may have to be unpacked.</source>
        <translation>Vous n’avez pas accès à FUSE sur le nœud de connexion; il faudra peut-être décompresser les images.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Ordonnanceur</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 répond.</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Comptabilité</translation>
    </message>
    <message>
        <source>It answers, so your history is kept.</source>
        <translation>Elle répond; votre historique est donc conservé.</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>Offered: %L1.</source>
        <translation>Offerts&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>There is no module command in your login shell.</source>
        <translation>Il n’y a pas de commande module dans votre shell de connexion.</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Dossier scratch</translation>
    </message>
    <message>
        <source>X11</source>
        <translation>X11</translation>
    </message>
    <message>
        <source>The display reaches the login node, and the scheduler passes it on.</source>
        <translation>L’affichage atteint le nœud de connexion, et l’ordonnanceur le relaie.</translation>
    </message>
    <message>
        <source>Start-up files</source>
        <translation>Fichiers de démarrage</translation>
    </message>
    <message>
        <source>They have no lines left from Grid Engine.</source>
        <translation>Ils ne contiennent aucune ligne héritée de Grid Engine.</translation>
    </message>
    <message>
        <source>Remove the lines left from Grid Engine, which can break logins and jobs: %1</source>
        <translation>Supprimez les lignes héritées de Grid Engine, qui peuvent nuire aux connexions et aux tâches&#xa0;: %1</translation>
    </message>
    <message>
        <source>A larger mark stands for more jobs.</source>
        <translation>Plus la marque est grosse, plus elle représente de tâches.</translation>
    </message>
    <message>
        <source>Left out, since their memory was never sampled: %L1.</source>
        <translation>Omises, car leur mémoire n’a jamais été mesurée&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pointe</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Borne inférieure</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Memory of the whole job</source>
        <translation>Mémoire de toute la tâche</translation>
    </message>
    <message>
        <source>Requested against peak memory</source>
        <translation>Mémoire demandée et mémoire de pointe</translation>
    </message>
    <message>
        <source>No job here has both a request and a measured peak.</source>
        <translation>Aucune tâche ici n’a à la fois une demande et une pointe mesurée.</translation>
    </message>
    <message>
        <source>100% of request</source>
        <translation>100&#xa0;% de la demande</translation>
    </message>
    <message>
        <source>Runs of %1</source>
        <translation>%1, d’une exécution à l’autre</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the number of a run</comment>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>The tasks of an array</source>
        <translation>Les sous-tâches d’un vecteur</translation>
    </message>
    <message>
        <source>There is no array among these jobs.</source>
        <translation>Il n’y a aucun vecteur parmi ces tâches.</translation>
    </message>
    <message>
        <source>Peaks run from %1 to %2, with a median of %3.</source>
        <translation>Les pointes vont de %1 à %2, avec une médiane de %3.</translation>
    </message>
    <message>
        <source>The tasks of array %1</source>
        <translation>Les sous-tâches du vecteur %1</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Sous-tâche</translation>
    </message>
    <message>
        <source>Memory of job %1 over time</source>
        <translation>Mémoire de la tâche %1 au fil du temps</translation>
    </message>
    <message>
        <source>Elapsed time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Used (RSS)</source>
        <translation>Utilisée (RSS)</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>Virtuelle</translation>
    </message>
    <message>
        <source>Peak, at least</source>
        <translation>Pointe, au moins</translation>
    </message>
    <message>
        <source>There is no curve, since memory is sampled only while Slipway is connected.</source>
        <translation>Il n’y a pas de courbe, car la mémoire n’est mesurée que lorsque Slipway est connecté.</translation>
    </message>
    <message>
        <source>This scheduler measures only virtual memory.</source>
        <translation>Cet ordonnanceur ne mesure que la mémoire virtuelle.</translation>
    </message>
    <message>
        <source>Only resident memory counts against the request.</source>
        <translation>Seule la mémoire résidente est imputée à la demande.</translation>
    </message>
    <message>
        <source>Peak of each step</source>
        <translation>Pointe de chaque étape</translation>
    </message>
    <message>
        <source>Accounting has measured no step of this job.</source>
        <translation>La comptabilité n’a mesuré aucune étape de cette tâche.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Memory of all its tasks</source>
        <translation>Mémoire de tous ses processus</translation>
    </message>
    <message>
        <source>Its peak is known once it has ended.</source>
        <translation>Sa pointe sera connue une fois la tâche terminée.</translation>
    </message>
    <message>
        <source>Its memory was never sampled, as when a job is very short, so its peak is unknown.</source>
        <translation>Sa mémoire n’a jamais été mesurée, comme pour une tâche très courte; sa pointe est donc inconnue.</translation>
    </message>
    <message>
        <source>The peak is the largest of Slipway&apos;s samples.</source>
        <translation>La pointe est la plus élevée des mesures de Slipway.</translation>
    </message>
    <message>
        <source>The peak is simulated.</source>
        <translation>La pointe est simulée.</translation>
    </message>
    <message>
        <source>The peak is from %1.</source>
        <translation>La pointe provient de %1.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since the job was killed there.</source>
        <translation>Ce n’est qu’un minimum, car la tâche a été interrompue à ce niveau.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since it may miss tasks or moments.</source>
        <translation>Ce n’est qu’un minimum, car des processus ou des instants peuvent lui échapper.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) from</source>
        <translation>
            <numerusform>%n semaine à partir du</numerusform>
            <numerusform>%n semaines à partir du</numerusform>
        </translation>
    </message>
    <message>
        <source>How much of their request jobs used</source>
        <translation>Part de leur demande utilisée par les tâches</translation>
    </message>
    <message>
        <source>Share of the request</source>
        <translation>Part de la demande</translation>
    </message>
    <message>
        <source>%1–%2%</source>
        <translation>%1–%2&#xa0;%</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Au-delà</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>No job here has both a request and a measured use.</source>
        <translation>Aucune tâche ici n’a à la fois une demande et une utilisation mesurée.</translation>
    </message>
    <message>
        <source>A job counts only where both its request and its use are known.</source>
        <translation>Une tâche ne compte que si sa demande et son utilisation sont toutes deux connues.</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Cœurs-heures</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-heures</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>Gio-heures inutilisés</translation>
    </message>
    <message>
        <source>No finished job has any.</source>
        <translation>Les tâches terminées n’en indiquent pas.</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Non indiqué</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>From submission to start</source>
        <translation>De la soumission au démarrage</translation>
    </message>
    <message>
        <source>No job here has both a submit time and a start time.</source>
        <translation>Aucune tâche ici n’a à la fois une heure de soumission et une heure de début.</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Attente médiane</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90e centile</translation>
    </message>
    <message>
        <source>It includes time spent on hold or waiting for dependencies.</source>
        <translation>Comprend le temps où une tâche était retenue ou en attendait une autre.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>There is no parallel environment %1 here. These are: %2.</source>
        <translation>Il n’y a pas d’environnement parallèle %1 ici. Ceux qui existent&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An array&apos;s indices may go up to %1 here.</source>
        <translation>Ici, les indices d’un vecteur peuvent aller jusqu’à %1.</translation>
    </message>
    <message>
        <source>Job %1 has ended as &quot;%2&quot;, so this job would wait for ever.</source>
        <translation>La tâche %1 a pris fin à l’état «&#xa0;%2&#xa0;»; celle-ci attendrait donc indéfiniment.</translation>
    </message>
    <message>
        <source>Remove the dependency</source>
        <translation>Retirer la dépendance</translation>
    </message>
    <message>
        <source>%1 is only for these accounts: %2.</source>
        <translation>L’accès à %1 est réservé à ces comptes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The account %1 may not use %2.</source>
        <translation>Le compte %1 n’a pas accès à %2.</translation>
    </message>
    <message>
        <source>%1 is only for members of these groups: %2.</source>
        <translation>L’accès à %1 est réservé aux membres de ces groupes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 takes only jobs of these QOS: %2.</source>
        <translation>%1 n’accepte que les tâches de ces QOS&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not one of your accounts, which are: %2.</source>
        <translation>%1 ne fait pas partie de vos comptes, qui sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a QOS that you may use. These are: %2.</source>
        <translation>Vous n’avez pas accès à la QOS %1. Celles permises&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The warning before the time limit comes so early that it will stop the job at once.</source>
        <translation>L’avertissement avant la limite de temps arrive si tôt qu’il arrêtera la tâche immédiatement.</translation>
    </message>
    <message>
        <source>Findings that are not listed: %L1</source>
        <translation>Problèmes non affichés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The script is larger than the limit of %1.</source>
        <translation>Le script dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>The shell&apos;s path must start with a slash.</source>
        <translation>Le chemin du shell doit commencer par une barre oblique.</translation>
    </message>
    <message>
        <source>%1 looks like a typo for %2.</source>
        <translation>%1 semble être une faute de frappe pour %2.</translation>
    </message>
    <message>
        <source>The file starts with a byte-order mark, so the scheduler does not see its #! line.</source>
        <translation>Le fichier commence par une marque d’ordre des octets (BOM); l’ordonnanceur ne voit donc pas sa ligne #!.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The file has DOS line ends (CR), which the cluster refuses.</source>
        <translation>Le fichier a des fins de ligne DOS (CR), que la grappe refuse.</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Les convertir</translation>
    </message>
    <message>
        <source>The file holds NUL bytes. If an editor saved it as UTF-16 or &quot;Unicode&quot;, save it as UTF-8.</source>
        <translation>Le fichier contient des octets NUL. Si un éditeur l’a enregistré en UTF-16 ou en «&#xa0;Unicode&#xa0;», enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>This line is not UTF-8. It is sent as it is, but editing the script here would replace the characters marked %1.</source>
        <translation>Cette ligne n’est pas en UTF-8. Elle est envoyée telle quelle, mais modifier le script ici remplacerait les caractères marqués %1.</translation>
    </message>
    <message>
        <source>The first line must name the script&apos;s shell, such as %1.</source>
        <translation>La première ligne doit indiquer le shell du script, comme %1.</translation>
    </message>
    <message>
        <source>The #! line must be the very first thing in the file.</source>
        <translation>La ligne #! doit se trouver au tout début du fichier.</translation>
    </message>
    <message>
        <source>%1 has no nodes for jobs.</source>
        <translation>%1 n’a aucun nœud pour les tâches.</translation>
    </message>
    <message numerus="yes">
        <source>A task in %1 can have at most %n core(s).</source>
        <translation>
            <numerusform>Dans %1, un processus peut avoir au plus %n cœur.</numerusform>
            <numerusform>Dans %1, un processus peut avoir au plus %n cœurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A node in %1 can take at most %n such task(s).</source>
        <translation>
            <numerusform>Un nœud de %1 peut accueillir au plus %n processus de ce type.</numerusform>
            <numerusform>Un nœud de %1 peut accueillir au plus %n processus de ce type.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This job can have at most %n such task(s) in %1.</source>
        <translation>
            <numerusform>Cette tâche peut avoir au plus %n processus de ce type dans %1.</numerusform>
            <numerusform>Cette tâche peut avoir au plus %n processus de ce type dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It fits in these partitions: %1.</source>
        <translation>Elle tient dans ces partitions&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No node in %1 meets the constraint %2.</source>
        <translation>Aucun nœud de %1 ne respecte la contrainte %2.</translation>
    </message>
    <message>
        <source>Allow any node</source>
        <translation>Accepter tout nœud</translation>
    </message>
    <message>
        <source>The job cannot have all of %2 in %1.</source>
        <translation>Dans %1, la tâche ne peut pas obtenir l’ensemble de %2.</translation>
    </message>
    <message>
        <source>Without %2 no node is left in %1.</source>
        <translation>Sans %2, il ne reste aucun nœud dans %1.</translation>
    </message>
    <message>
        <source>%2 names a node that does not exist, in %1 or elsewhere.</source>
        <translation>%2 désigne un nœud qui n’existe ni dans %1 ni ailleurs.</translation>
    </message>
    <message>
        <source>Remove the list</source>
        <translation>Supprimer la liste</translation>
    </message>
    <message>
        <source>Ask for %1</source>
        <translation>Demander %1</translation>
    </message>
    <message>
        <source>Partition %1 has no GPUs.</source>
        <translation>La partition %1 n’a pas de GPU.</translation>
    </message>
    <message>
        <source>Too few of the nodes in %1 have GPUs.</source>
        <translation>Trop peu de nœuds de %1 ont des GPU.</translation>
    </message>
    <message>
        <source>The available models are: %1.</source>
        <translation>Les modèles offerts sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Allow any GPU</source>
        <translation>Accepter tout GPU</translation>
    </message>
    <message>
        <source>This number of tasks does not suit the job&apos;s nodes in %1.</source>
        <translation>Ce nombre de processus ne convient pas aux nœuds de la tâche dans %1.</translation>
    </message>
    <message>
        <source>Each of the job&apos;s nodes must have one of its GPUs, and it has too few for that.</source>
        <translation>Chaque nœud de la tâche doit avoir un de ses GPU, et elle en a trop peu pour cela.</translation>
    </message>
    <message>
        <source>%1 has too few GPUs for so many tasks.</source>
        <translation>%1 a trop peu de GPU pour autant de processus.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per node.</source>
        <translation>Dans %1, cette tâche peut avoir au plus %2 de mémoire par nœud.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per core.</source>
        <translation>Dans %1, cette tâche peut avoir au plus %2 de mémoire par cœur.</translation>
    </message>
    <message>
        <source>In %1 this job can have at most %2 of memory per GPU.</source>
        <translation>Dans %1, cette tâche peut avoir au plus %2 de mémoire par GPU.</translation>
    </message>
    <message>
        <source>The default memory for so many cores is more than a node has.</source>
        <translation>Pour autant de cœurs, la mémoire par défaut dépasse celle d’un nœud.</translation>
    </message>
    <message>
        <source>The site&apos;s profile does not list the module %1.</source>
        <translation>Le profil du site ne mentionne pas le module %1.</translation>
    </message>
    <message>
        <source>The cluster has no module %1.</source>
        <translation>La grappe n’a pas de module %1.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Elle offre %1.</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Charger %1</translation>
    </message>
    <message>
        <source>A no-break space</source>
        <translation>Une espace insécable</translation>
    </message>
    <message>
        <source>The typographic %1</source>
        <translation>Le caractère typographique %1</translation>
    </message>
    <message>
        <source>%1, as pasted from a web page or a document, does not work like the one on the keyboard.</source>
        <translation>%1 provenant d’une page Web ou d’un document ne fonctionne pas comme son équivalent au clavier.</translation>
    </message>
    <message>
        <source>Retype it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>%1 looks like a placeholder from an example. Put your own value there.</source>
        <translation>%1 semble être une valeur fictive tirée d’un exemple. Mettez-y la vôtre.</translation>
    </message>
    <message>
        <source>The constraint is nested deeper than the limit of %1 parentheses.</source>
        <translation>La contrainte dépasse la limite de %1 niveaux de parenthèses.</translation>
    </message>
    <message>
        <source>Slipway does not match nodes against a constraint with counts or brackets.</source>
        <translation>Slipway ne compare pas les nœuds à une contrainte comportant des nombres ou des crochets.</translation>
    </message>
    <message>
        <source>Write the constraint as features joined by &amp; (and) or | (or), with parentheses.</source>
        <translation>Écrivez la contrainte sous forme d’attributs reliés par &amp; (et) ou | (ou), avec des parenthèses.</translation>
    </message>
    <message>
        <source>No node has the feature %1. The features are: %2.</source>
        <translation>Aucun nœud n’a l’attribut %1. Les attributs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No node has the feature %1. Did you mean %2?</source>
        <translation>Aucun nœud n’a l’attribut %1. Vouliez-vous dire %2?</translation>
    </message>
    <message>
        <source>There is no partition %1.</source>
        <translation>Il n’y a pas de partition %1.</translation>
    </message>
    <message>
        <source>The partitions are: %1.</source>
        <translation>Les partitions sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Imputer à %1</translation>
    </message>
    <message>
        <source>%1 allows at most %2.</source>
        <translation>%1 permet au plus %2.</translation>
    </message>
    <message>
        <source>The request is not checked against the cluster, since its nodes and partitions are not both known.</source>
        <translation>La demande n’est pas vérifiée pour cette grappe, car ses nœuds ou ses partitions sont inconnus.</translation>
    </message>
    <message>
        <source>%1 is closed at present, so the job cannot start there yet.</source>
        <translation>La partition %1 est fermée en ce moment; la tâche ne peut donc pas encore y démarrer.</translation>
    </message>
    <message>
        <source>The job needs nodes that are drained or down, and will wait until they are back.</source>
        <translation>La tâche a besoin de nœuds retirés ou en panne, et attendra leur retour.</translation>
    </message>
    <message>
        <source>detectCores() counts all the node&apos;s cores, not those that the job was given.</source>
        <translation>detectCores() compte tous les cœurs du nœud, et non ceux attribués à la tâche.</translation>
    </message>
    <message>
        <source>Rewrite it for %1</source>
        <translation>Réécrire pour %1</translation>
    </message>
    <message>
        <source>Run the script with %1</source>
        <translation>Exécuter le script avec %1</translation>
    </message>
    <message>
        <source>This is %1 syntax (%2), but the first line says that %3 runs the script.</source>
        <translation>C’est de la syntaxe %1 (%2), mais la première ligne indique que le script est exécuté par %3.</translation>
    </message>
    <message>
        <source>This job gets %1 per node.</source>
        <translation>Cette tâche obtient %1 sur chaque nœud.</translation>
    </message>
    <message>
        <source>Exclude %1</source>
        <translation>Exclure %1</translation>
    </message>
    <message>
        <source>This one asks for %L1.</source>
        <translation>Celle-ci en demande %L1.</translation>
    </message>
    <message>
        <source>The job could be given a node of %1.</source>
        <translation>La tâche pourrait obtenir un nœud parmi %1.</translation>
    </message>
    <message>
        <source>%1 needs %2, and the job asks for %3.</source>
        <translation>%1 exige %2, et la tâche demande %3.</translation>
    </message>
    <message>
        <source>Java&apos;s heap must fit in the job&apos;s memory.</source>
        <translation>Le tas de Java doit tenir dans la mémoire de la tâche.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Non connecté.</translation>
    </message>
    <message>
        <source>Refresh to log in again.</source>
        <translation>Actualisez pour vous reconnecter.</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;.</source>
        <translation>Il n’y a pas de profil nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 does not set $%2.</source>
        <translation>%1 ne définit pas $%2.</translation>
    </message>
    <message>
        <source>The script runs %1, which is a command of %2.</source>
        <translation>Le script exécute %1, qui est une commande de %2.</translation>
    </message>
    <message>
        <source>Only a shell&apos;s script can be given these: %1</source>
        <translation>Seul un script shell peut recevoir ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not converted: %1</source>
        <translation>Non converti&#xa0;: %1</translation>
    </message>
    <message>
        <source>%2 has no equivalent in %1.</source>
        <translation>%2 n’a pas d’équivalent dans %1.</translation>
    </message>
    <message>
        <source>Of the queue %1, only its name is kept.</source>
        <translation>De la file %1, seul le nom est conservé.</translation>
    </message>
    <message>
        <source>%1 takes one queue, so only the first of %2 is kept.</source>
        <translation>%1 n’accepte qu’une file; seule la première de %2 est donc conservée.</translation>
    </message>
    <message>
        <source>The job started in the home folder, and now starts where it is submitted.</source>
        <translation>La tâche démarrait dans le dossier personnel; elle démarre maintenant là où elle est soumise.</translation>
    </message>
    <message>
        <source>The script has no #SBATCH, #PBS or #$ directives to convert.</source>
        <translation>Le script ne contient aucune directive #SBATCH, #PBS ou #$ à convertir.</translation>
    </message>
    <message>
        <source>%1 would refuse the script, so fix that first.</source>
        <translation>%1 refuserait le script; corrigez-le d’abord.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>Download it to open it with another program.</source>
        <translation>Téléchargez-le pour l’ouvrir avec un autre programme.</translation>
    </message>
    <message>
        <source>Only the first %1 is shown, so it cannot be edited here.</source>
        <translation>Seul le début (%1) est affiché; le fichier ne peut donc pas être modifié ici.</translation>
    </message>
    <message>
        <source>It is not UTF-8, or mixes kinds of line end, so saving it here would change more than you typed.</source>
        <translation>Il n’est pas en UTF-8 ou mélange les types de fins de ligne; l’enregistrer ici changerait plus que ce que vous avez tapé.</translation>
    </message>
    <message>
        <source>The file has changed on the cluster since you opened it, and was not saved.</source>
        <translation>Le fichier a changé sur la grappe depuis son ouverture et n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Copy your changes, and open it again.</source>
        <translation>Copiez vos modifications, puis rouvrez-le.</translation>
    </message>
    <message>
        <source>It was killed for memory, so it needs at least %1; how much more is not known.</source>
        <translation>Elle a été interrompue faute de mémoire; il lui faut donc au moins %1, sans qu’on sache combien de plus.</translation>
    </message>
    <message>
        <source>Its peak was %1 in its only run.</source>
        <translation>Sa pointe a été de %1, lors de la seule exécution connue.</translation>
    </message>
    <message numerus="yes">
        <source>Its highest peak in %Ln run(s) was %1.</source>
        <translation>
            <numerusform>Sa plus haute pointe en %Ln exécution a été de %1.</numerusform>
            <numerusform>Sa plus haute pointe en %Ln exécutions a été de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was stopped at its time limit, so it needs more than %1.</source>
        <translation>Elle a été arrêtée à sa limite de temps; il lui faut donc plus de %1.</translation>
    </message>
    <message>
        <source>It took %1, in the only run that finished.</source>
        <translation>Elle a pris %1, lors de la seule exécution terminée.</translation>
    </message>
    <message numerus="yes">
        <source>The longest of %Ln finished run(s) took %1.</source>
        <translation>
            <numerusform>Sur %Ln exécution terminée, la plus longue a pris %1.</numerusform>
            <numerusform>Sur %Ln exécutions terminées, la plus longue a pris %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The busiest of %Ln finished run(s) kept %L1 cores busy on average.</source>
        <translation>
            <numerusform>Sur %Ln exécution terminée, la plus intense a occupé %L1 cœurs en moyenne.</numerusform>
            <numerusform>Sur %Ln exécutions terminées, la plus intense a occupé %L1 cœurs en moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation>Demander %1</translation>
    </message>
    <message numerus="yes">
        <source>Request %Ln core(s)</source>
        <translation>
            <numerusform>Demander %Ln cœur</numerusform>
            <numerusform>Demander %Ln cœurs</numerusform>
        </translation>
    </message>
    <message>
        <source>These jobs share a default name and may be unrelated. Set a job name to get advice.</source>
        <translation>Ces tâches ne sont pas forcément le même programme; il n’y a donc pas de conseil pour elles. Donnez à chaque tâche son propre nom.</translation>
    </message>
    <message>
        <source>Advice needs %1 finished runs of the same size.</source>
        <translation>Trop peu d’exécutions pour un conseil&#xa0;: il en faut %1 de même taille, terminées.</translation>
    </message>
    <message>
        <source>Too few runs have a complete memory measurement to give advice.</source>
        <translation>Trop peu d’exécutions ont eu toute leur mémoire mesurée pour un conseil à ce sujet.</translation>
    </message>
    <message>
        <source>You have run this job before.</source>
        <translation>Vous avez déjà exécuté cette tâche.</translation>
    </message>
    <message>
        <source>Too few runs of this size have finished to give advice.</source>
        <translation>Trop peu d’exécutions de cette taille sont terminées pour un conseil.</translation>
    </message>
    <message>
        <source>Array %1</source>
        <translation>Vecteur %1</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>the job&apos;s id is cut short; use sacct -P</source>
        <translation>l’identifiant de la tâche est tronqué; utilisez sacct -P</translation>
    </message>
    <message>
        <source>no job id</source>
        <translation>aucun identifiant de tâche</translation>
    </message>
    <message>
        <source>a step that does not follow its job</source>
        <translation>une étape qui ne suit pas sa tâche</translation>
    </message>
    <message>
        <source>not as many fields as the header</source>
        <translation>pas le même nombre de champs que l’en-tête</translation>
    </message>
    <message>
        <source>%1 holds no accounting that Slipway can read.</source>
        <translation>%1 ne contient aucune comptabilité que Slipway puisse lire.</translation>
    </message>
    <message>
        <source>It reads the output of sacct with its header line, Standard Workload Format logs, the output of qacct and qstat -x, and the accounting logs of PBS and Grid Engine.</source>
        <translation>Il lit la sortie de sacct avec sa ligne d’en-tête, les journaux Standard Workload Format, la sortie de qacct et de qstat -x, ainsi que les journaux de comptabilité de PBS et de Grid Engine.</translation>
    </message>
    <message>
        <source>Rows of %1 that were skipped: %L2, the first at line %3 (%4)</source>
        <translation>Lignes de %1 ignorées&#xa0;: %L2, la première à la ligne %3 (%4)</translation>
    </message>
    <message>
        <source>Another Slipway has taken over the import of %1.</source>
        <translation>Une autre instance de Slipway a repris l’importation de %1.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’importation a été annulée.</translation>
    </message>
    <message>
        <source>Only the first %L1 jobs are listed as jobs. The history has them all.</source>
        <translation>Seules les %L1 premières tâches figurent dans la liste des tâches. L’historique les contient toutes.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Other users</source>
        <translation>Autres utilisateurs</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Job %1 (%2)</source>
        <translation>Tâche %1 (%2)</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 a démarré.</translation>
    </message>
    <message>
        <source>%1 reaches its time limit in %2.</source>
        <translation>%1 atteindra sa limite de temps dans %2.</translation>
    </message>
    <message>
        <source>%1 has ended: %2.</source>
        <translation>%1 a pris fin&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have failed.</source>
        <translation>
            <numerusform>%Ln tâche a échoué.</numerusform>
            <numerusform>%Ln tâches ont échoué.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) are near their time limits.</source>
        <translation>
            <numerusform>%Ln tâche approche de sa limite de temps.</numerusform>
            <numerusform>%Ln tâches approchent de leur limite de temps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have ended.</source>
        <translation>
            <numerusform>%Ln tâche a pris fin.</numerusform>
            <numerusform>%Ln tâches ont pris fin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) have started.</source>
        <translation>
            <numerusform>%Ln tâche a démarré.</numerusform>
            <numerusform>%Ln tâches ont démarré.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <comment>a count of tasks, and their state</comment>
        <translation>%L1 × %2</translation>
    </message>
    <message>
        <source>Tasks: %1</source>
        <translation>Sous-tâches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Écoulé</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Soumise</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Démarrée</translation>
    </message>
    <message>
        <source>Nodes or reason</source>
        <translation>Nœuds ou raison</translation>
    </message>
    <message>
        <source>In no partition</source>
        <translation>Hors partition</translation>
    </message>
    <message>
        <source>No features</source>
        <translation>Aucun attribut</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 core(s) free</source>
        <translation>
            <numerusform>%Ln cœur libre sur %L1</numerusform>
            <numerusform>%Ln cœurs libres sur %L1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %L1 GPU(s) free</source>
        <translation>
            <numerusform>%Ln GPU libre sur %L1</numerusform>
            <numerusform>%Ln GPU libres sur %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>closed</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>nodes ≥ %1</source>
        <translation>nœuds ≥ %1</translation>
    </message>
    <message>
        <source>nodes ≤ %1</source>
        <translation>nœuds ≤ %1</translation>
    </message>
    <message>
        <source>cores ≤ %1 per node</source>
        <translation>cœurs ≤ %1 par nœud</translation>
    </message>
    <message>
        <source>cores ≤ %1</source>
        <translation>cœurs ≤ %1</translation>
    </message>
    <message>
        <source>memory ≤ %1 per node</source>
        <translation>mémoire ≤ %1 par nœud</translation>
    </message>
    <message>
        <source>only for %1</source>
        <translation>réservée à %1</translation>
    </message>
    <message>
        <source>It was killed for using more than its %1 of memory.</source>
        <translation>Elle a été interrompue pour avoir dépassé ses %1 de mémoire.</translation>
    </message>
    <message>
        <source>It was killed for using more memory than it asked for.</source>
        <translation>Elle a été interrompue pour avoir utilisé plus de mémoire que demandé.</translation>
    </message>
    <message>
        <source>Run it again with more memory.</source>
        <translation>Relancez-la avec plus de mémoire.</translation>
    </message>
    <message>
        <source>The GPU ran out of its own memory.</source>
        <translation>Le GPU a épuisé sa propre mémoire.</translation>
    </message>
    <message>
        <source>Use smaller batches, or a GPU with more memory. More memory for the job will not help.</source>
        <translation>Utilisez des lots plus petits ou un GPU doté de plus de mémoire. Donner plus de mémoire à la tâche n’y changera rien.</translation>
    </message>
    <message>
        <source>It was stopped just before its time limit, to copy its results back.</source>
        <translation>Elle a été arrêtée juste avant sa limite de temps, pour rapatrier ses résultats.</translation>
    </message>
    <message>
        <source>Run it again with more time.</source>
        <translation>Relancez-la avec plus de temps.</translation>
    </message>
    <message>
        <source>Your disk quota is used up.</source>
        <translation>Votre quota de disque est épuisé.</translation>
    </message>
    <message>
        <source>Delete files, or have the job write to scratch.</source>
        <translation>Supprimez des fichiers ou faites écrire la tâche dans scratch.</translation>
    </message>
    <message>
        <source>A disk that it wrote to is full.</source>
        <translation>Un disque sur lequel elle écrivait est plein.</translation>
    </message>
    <message>
        <source>The module %1 does not exist.</source>
        <translation>Le module %1 n’existe pas.</translation>
    </message>
    <message>
        <source>Pick one from the wizard&apos;s list of software.</source>
        <translation>Choisissez-en un dans la liste de logiciels de l’assistant.</translation>
    </message>
    <message>
        <source>The command %1 was not found.</source>
        <translation>La commande %1 est introuvable.</translation>
    </message>
    <message>
        <source>Python has no package %1.</source>
        <translation>Python n’a pas le paquet %1.</translation>
    </message>
    <message>
        <source>Install it in the environment that the job activates.</source>
        <translation>Installez-le dans l’environnement que la tâche active.</translation>
    </message>
    <message>
        <source>R has no package %1.</source>
        <translation>R n’a pas le paquet %1.</translation>
    </message>
    <message>
        <source>Install it, with the same R module loaded.</source>
        <translation>Installez-le après avoir chargé le même module R.</translation>
    </message>
    <message>
        <source>It could not be started, most often because its output file could not be made.</source>
        <translation>Elle n’a pas pu démarrer, le plus souvent parce que son fichier de sortie n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>Check that the folder for its output exists.</source>
        <translation>Vérifiez que le dossier de sortie existe.</translation>
    </message>
    <message>
        <source>The program was built for another kind of processor. Build it again, or choose nodes by their features.</source>
        <translation>Le programme a été compilé pour un autre type de processeur. Recompilez-le ou choisissez les nœuds selon leurs attributs.</translation>
    </message>
    <message>
        <source>That is often the system running short of memory.</source>
        <translation>C’est souvent signe que le système manque de mémoire.</translation>
    </message>
    <message>
        <source>The program accessed invalid memory, which points to a bug in it or in its input.</source>
        <translation>Le programme a utilisé de la mémoire qui ne lui appartient pas, ce qui révèle un défaut du programme ou de ses données.</translation>
    </message>
    <message>
        <source>It was killed by signal %1.</source>
        <translation>Elle a été interrompue par le signal %1.</translation>
    </message>
    <message>
        <source>The end of its output may say why.</source>
        <translation>La fin de sa sortie en donne peut-être la raison.</translation>
    </message>
    <message>
        <source>A command was not found (exit code 127).</source>
        <translation>Une commande est introuvable (code de sortie 127).</translation>
    </message>
    <message>
        <source>A program could not be run (exit code 126).</source>
        <translation>Un programme n’a pas pu être exécuté (code de sortie 126).</translation>
    </message>
    <message>
        <source>Make it executable with chmod +x.</source>
        <translation>Rendez-le exécutable avec chmod +x.</translation>
    </message>
    <message>
        <source>Its script ended with exit code %1.</source>
        <translation>Son script s’est terminé avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>Elle a échoué.</translation>
    </message>
    <message>
        <source>It was stopped at its time limit of %1.</source>
        <translation>Elle a été arrêtée à sa limite de temps de %1.</translation>
    </message>
    <message>
        <source>It was stopped at its time limit.</source>
        <translation>Elle a été arrêtée à sa limite de temps.</translation>
    </message>
    <message>
        <source>Run it again with more time, or have it save its progress as it goes.</source>
        <translation>Relancez-la avec plus de temps, ou faites-lui enregistrer sa progression en cours de route.</translation>
    </message>
    <message>
        <source>One of its nodes failed (%1).</source>
        <translation>Un de ses nœuds est tombé en panne (%1).</translation>
    </message>
    <message>
        <source>The job is not at fault. Run it again.</source>
        <translation>La tâche n’y est pour rien. Relancez-la.</translation>
    </message>
    <message>
        <source>It was preempted by a job with a higher priority.</source>
        <translation>Elle a dû céder la place à une tâche plus prioritaire.</translation>
    </message>
    <message>
        <source>Run it again, or use a partition where that does not happen.</source>
        <translation>Relancez-la ou utilisez une partition où cela n’arrive pas.</translation>
    </message>
    <message>
        <source>Step %1 (%2) failed.</source>
        <translation>L’étape %1 (%2) a échoué.</translation>
    </message>
    <message>
        <source>The script went on, so the job counts as completed. Check its results.</source>
        <translation>Le script a continué; la tâche est donc considérée comme terminée. Vérifiez ses résultats.</translation>
    </message>
    <message>
        <source>A smaller request for time, memory or cores can let backfill start it sooner.</source>
        <translation>En demandant moins de temps, de mémoire ou de cœurs, une tâche peut se glisser plus tôt dans un créneau libre.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with a request that fits.</source>
        <translation>Annulez-la, puis soumettez-la de nouveau avec une demande réalisable.</translation>
    </message>
    <message>
        <source>It is next in the queue, and waits for resources to become free.</source>
        <translation>Elle est la prochaine et attend que des tâches en cours libèrent assez de place.</translation>
    </message>
    <message>
        <source>It waits for resources to become free: %1.</source>
        <translation>Elle attend que des tâches en cours libèrent assez de place&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It asks for something that the cluster does not have.</source>
        <translation>Elle demande quelque chose que la grappe n’a pas.</translation>
    </message>
    <message>
        <source>It failed to start, and has been put on hold. %1</source>
        <translation>Elle n’a pas pu démarrer et a été retenue. %1</translation>
    </message>
    <message>
        <source>Fix the cause, and release it to try again.</source>
        <translation>Corrigez la cause, puis libérez-la pour réessayer.</translation>
    </message>
    <message>
        <source>You or your group have reached a usage limit: %1.</source>
        <translation>Vous ou votre groupe utilisez déjà le maximum permis à la fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It can start when other jobs of yours or your group&apos;s end.</source>
        <translation>Elle pourra démarrer à la fin d’autres tâches, les vôtres ou celles de votre groupe.</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it in the queue.</source>
        <translation>D’autres tâches la précèdent dans la file d’attente.</translation>
    </message>
    <message>
        <source>A job that it waits for did not end as required (%1).</source>
        <translation>Une tâche qu’elle attend ne s’est pas terminée comme exigé (%1).</translation>
    </message>
    <message>
        <source>Fix the job that it depends on, and submit both again.</source>
        <translation>Corrigez la tâche dont elle dépend, puis soumettez de nouveau les deux.</translation>
    </message>
    <message>
        <source>It waits for its dependencies: %1.</source>
        <translation>Elle attend d’autres tâches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It can start once these dependencies are met.</source>
        <translation>Elle pourra démarrer quand ces dépendances seront satisfaites.</translation>
    </message>
    <message>
        <source>Its begin time has not been reached.</source>
        <translation>Elle ne doit pas démarrer avant une certaine heure.</translation>
    </message>
    <message>
        <source>It is on hold.</source>
        <translation>Elle est retenue.</translation>
    </message>
    <message>
        <source>Release it to let it start.</source>
        <translation>Libérez-la pour qu’elle puisse démarrer.</translation>
    </message>
    <message>
        <source>The cluster&apos;s staff have put it on hold.</source>
        <translation>L’équipe de la grappe l’a retenue.</translation>
    </message>
    <message>
        <source>Only they can release it.</source>
        <translation>Seule cette équipe peut la libérer.</translation>
    </message>
    <message>
        <source>It failed to start, and has been put on hold.</source>
        <translation>Elle n’a pas pu démarrer et a été retenue.</translation>
    </message>
    <message>
        <source>Release it to try again.</source>
        <translation>Libérez-la pour réessayer.</translation>
    </message>
    <message>
        <source>The array is at its limit of concurrent tasks.</source>
        <translation>Le vecteur exécute déjà son maximum de sous-tâches simultanées.</translation>
    </message>
    <message>
        <source>The next one starts when one of those ends.</source>
        <translation>La suivante démarrera dès que l’une d’elles se terminera.</translation>
    </message>
    <message>
        <source>It asks for more time than the partition allows.</source>
        <translation>Elle demande plus de temps que la partition n’en permet.</translation>
    </message>
    <message>
        <source>It asks for something that the partition does not have.</source>
        <translation>Elle demande quelque chose que la partition n’a pas.</translation>
    </message>
    <message>
        <source>The partition is closed at present.</source>
        <translation>La partition est fermée en ce moment.</translation>
    </message>
    <message>
        <source>Wait for it to open, or use another one.</source>
        <translation>Attendez son ouverture ou utilisez-en une autre.</translation>
    </message>
    <message>
        <source>Its account or QOS may not be used here.</source>
        <translation>Son compte ou sa QOS ne peut pas servir ici.</translation>
    </message>
    <message>
        <source>It would still be running when maintenance begins.</source>
        <translation>Elle serait encore en cours au début de la maintenance.</translation>
    </message>
    <message>
        <source>With a time limit that ends before then, it could start sooner.</source>
        <translation>Avec une limite de temps qui prend fin avant, elle pourrait démarrer plus tôt.</translation>
    </message>
    <message>
        <source>It waits for its reservation to begin.</source>
        <translation>Elle attend le début de sa réservation.</translation>
    </message>
    <message>
        <source>The nodes that it needs are out of service, or are kept for another partition&apos;s jobs.</source>
        <translation>Les nœuds dont elle a besoin sont hors service ou réservés aux tâches d’une autre partition.</translation>
    </message>
    <message>
        <source>Nodes that it needs are drained, down or reserved.</source>
        <translation>Des nœuds dont elle a besoin sont retirés, en panne ou réservés.</translation>
    </message>
    <message>
        <source>Wait for them, or ask for other nodes.</source>
        <translation>Attendez-les ou demandez d’autres nœuds.</translation>
    </message>
    <message>
        <source>All the licences that it needs are in use.</source>
        <translation>Toutes les licences dont elle a besoin sont utilisées.</translation>
    </message>
    <message>
        <source>It breaks a per-job minimum or maximum of its QOS or account.</source>
        <translation>Elle ne respecte pas un minimum ou un maximum par tâche de sa QOS ou de son compte.</translation>
    </message>
    <message>
        <source>Your account&apos;s allowance of computing time would be exceeded.</source>
        <translation>L’allocation de temps de calcul de votre compte serait dépassée.</translation>
    </message>
    <message>
        <source>Ask for less time, or ask whoever manages the account.</source>
        <translation>Demandez moins de temps ou adressez-vous à la personne responsable du compte.</translation>
    </message>
    <message>
        <source>The scheduler has not looked at it yet.</source>
        <translation>L’ordonnanceur ne l’a pas encore examinée.</translation>
    </message>
    <message>
        <source>The scheduler gives this reason: %1.</source>
        <translation>L’ordonnanceur donne cette raison&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It asks for %1, and %2 allows at most %3.</source>
        <translation>Elle demande %1, et %2 permet au plus %3.</translation>
    </message>
    <message>
        <source>It will never start.</source>
        <translation>Elle ne démarrera jamais.</translation>
    </message>
    <message>
        <source>The script is written for another scheduler.</source>
        <translation>Le script est écrit pour un autre ordonnanceur.</translation>
    </message>
    <message>
        <source>Step %1:</source>
        <translation>Étape %1&#xa0;:</translation>
    </message>
    <message>
        <source>It takes longer than its time limit, so it would be killed.</source>
        <translation>Elle dure plus que sa limite de temps et serait donc interrompue.</translation>
    </message>
    <message>
        <source>The back-test takes a Standard Workload Format log that gives MaxProcs.</source>
        <translation>Le test rétrospectif exige un journal Standard Workload Format qui indique MaxProcs.</translation>
    </message>
    <message>
        <source>There is no snapshot of %1 yet.</source>
        <translation>Il n’y a pas encore d’instantané de %1.</translation>
    </message>
    <message>
        <source>The app keeps one whenever it is connected.</source>
        <translation>L’application en conserve un chaque fois qu’elle est connectée.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>when a job starts</comment>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>No start is expected.</source>
        <translation>Aucun démarrage en vue.</translation>
    </message>
    <message>
        <source>over 95%</source>
        <translation>plus de 95&#xa0;%</translation>
    </message>
    <message>
        <source>under 5%</source>
        <translation>moins de 5&#xa0;%</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>environ %1&#xa0;%</translation>
    </message>
    <message>
        <source>The chance of finishing in time is %1.</source>
        <translation>Probabilité de finir à temps&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None of your forecast jobs has started here yet.</source>
        <translation>Aucune prévision pour vos tâches n’a encore été mise à l’épreuve ici.</translation>
    </message>
    <message>
        <source>Of your jobs here, %L1 of %L2 started in their range, and forecasts were off by %3 on average.</source>
        <translation>Parmi vos tâches ici, %L1 sur %L2 ont démarré dans leur plage, et l’écart moyen des prévisions était de %3.</translation>
    </message>
    <message>
        <source>Where the scheduler had an estimate, it was off by %1, and Slipway by %2.</source>
        <translation>Quand l’ordonnanceur avait une estimation, son écart était de %1, et celui de Slipway, de %2.</translation>
    </message>
    <message>
        <source>Blocked by: %1.</source>
        <translation>Bloquée par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a plan, or is damaged: %2.</source>
        <translation>%1 n’est pas un plan ou est endommagé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is from a newer Slipway.</source>
        <translation>%1 provient d’une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>%1 (s)</source>
        <translation>%1 (s)</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Début dans</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, min.</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, max.</translation>
    </message>
    <message>
        <source>Options for the job</source>
        <translation>Options pour la tâche</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Sous-tâches</translation>
    </message>
    <message>
        <source>Runtime per task</source>
        <translation>Durée par sous-tâche</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>Max wait</source>
        <translation>Attente maximale</translation>
    </message>
    <message>
        <source>Mean slowdown</source>
        <translation>Ralentissement moyen</translation>
    </message>
    <message>
        <source>CPU utilisation, %</source>
        <translation>Utilisation des CPU,&#xa0;%</translation>
    </message>
    <message>
        <source>Fairness between users, %</source>
        <translation>Équité entre utilisateurs, %</translation>
    </message>
    <message>
        <source>Jobs that ran</source>
        <translation>Tâches exécutées</translation>
    </message>
    <message>
        <source>That would be more than %L1 jobs. Choose fewer days.</source>
        <translation>Cela ferait plus de %L1 tâches. Choisissez moins de jours.</translation>
    </message>
    <message>
        <source>A forecast takes arrays of at most %L1 tasks.</source>
        <translation>Une prévision accepte des vecteurs d’au plus %L1 sous-tâches.</translation>
    </message>
    <message>
        <source>Other users&apos; jobs seem to be hidden, so the real wait may be much longer.</source>
        <translation>Les tâches des autres utilisateurs semblent masquées; l’attente réelle pourrait être bien plus longue.</translation>
    </message>
    <message>
        <source>%1&apos;s policy is only approximated, by Slurm&apos;s backfilling.</source>
        <translation>La politique de %1 n’est qu’approchée, par le remplissage (backfill) de Slurm.</translation>
    </message>
    <message>
        <source>The site&apos;s policy is not known, so Slurm&apos;s defaults stand in for it.</source>
        <translation>La politique du site est inconnue; les valeurs par défaut de Slurm en tiennent lieu.</translation>
    </message>
    <message>
        <source>Few jobs are known to have ended, so runtimes are mostly guessed from the limits.</source>
        <translation>Peu de tâches terminées sont connues; les durées sont donc surtout estimées d’après les limites.</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Speed-up over one core</source>
        <translation>Accélération par rapport à un cœur</translation>
    </message>
    <message>
        <source>Give the parallel fraction to see it.</source>
        <translation>Indiquez la part parallèle pour la voir.</translation>
    </message>
    <message>
        <source>Amdahl&apos;s law</source>
        <translation>Loi d’Amdahl</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Wait time plus run time</source>
        <translation>Attente et exécution</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Temps total</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>the time spent running</comment>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>This cluster cannot run the job in any of the options tried.</source>
        <translation>Aucune façon d’exécuter la tâche sur cette grappe n’a été trouvée.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %1, by your %Ln finished run(s).</source>
        <translation>
            <numerusform>Elle prend %1, d’après %Ln exécution terminée.</numerusform>
            <numerusform>Elle prend %1, d’après vos %Ln exécutions terminées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the parallel fraction to try other numbers of cores.</source>
        <translation>Indiquez la part parallèle pour essayer d’autres nombres de cœurs.</translation>
    </message>
    <message>
        <source>Your earlier runs suggest that %L1% of it runs in parallel.</source>
        <translation>D’après vos exécutions antérieures, elle est parallèle à %L1&#xa0;%.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln cœur</numerusform>
            <numerusform>%Ln cœurs</numerusform>
        </translation>
    </message>
    <message>
        <source>memory: %1</source>
        <translation>mémoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU&#xa0;: %1</translation>
    </message>
    <message>
        <source>partition: %1</source>
        <translation>partition&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no cluster named &quot;%1&quot;.</source>
        <translation>Il n’y a pas de grappe nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose one of %1, or a profile that ends in .toml.</source>
        <translation>Choisissez parmi %1, ou un profil se terminant par .toml.</translation>
    </message>
    <message>
        <source>A saved connection, a built-in simulated cluster, or a profile FILE.toml.</source>
        <translation>Une connexion enregistrée, une grappe simulée intégrée ou un profil FILE.toml.</translation>
    </message>
    <message>
        <source>A real cluster, over SSH.</source>
        <translation>Une grappe réelle, par SSH.</translation>
    </message>
    <message>
        <source>The private key for --ssh.</source>
        <translation>La clé privée pour --ssh.</translation>
    </message>
    <message>
        <source>The known_hosts file for --ssh.</source>
        <translation>Le fichier known_hosts pour --ssh.</translation>
    </message>
    <message>
        <source>The scheduler of this machine.</source>
        <translation>L’ordonnanceur de cette machine.</translation>
    </message>
    <message>
        <source>A snapshot, or a file or folder of saved scheduler output.</source>
        <translation>Un instantané, ou un fichier ou dossier de sorties enregistrées de l’ordonnanceur.</translation>
    </message>
    <message>
        <source>The profile whose site rules apply to --ssh, --local or --from.</source>
        <translation>Le profil dont les règles de site s’appliquent à --ssh, --local ou --from.</translation>
    </message>
    <message>
        <source>Seconds between polls of a real cluster.</source>
        <translation>Secondes entre deux interrogations d’une grappe réelle; au moins son intervalle minimal.</translation>
    </message>
    <message>
        <source>Give only one of --cluster, --ssh, --local and --from.</source>
        <translation>N’indiquez qu’une des options --cluster, --ssh, --local et --from.</translation>
    </message>
    <message>
        <source>A simulated cluster has its own profile, so --profile does not go with it.</source>
        <translation>Une grappe simulée a son propre profil; --profile ne s’y applique donc pas.</translation>
    </message>
    <message>
        <source>--poll must be a whole number of seconds, at least %1.</source>
        <translation>--poll doit être un nombre entier de secondes, d’au moins %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; did arrive: it is job %2.</source>
        <translation>«&#xa0;%1&#xa0;» est bien arrivée&#xa0;: c’est la tâche %2.</translation>
    </message>
    <message>
        <source>The cluster has no record of &quot;%1&quot;. If it left no output either, submit it again.</source>
        <translation>La grappe n’a aucune trace de «&#xa0;%1&#xa0;». Si elle n’a laissé aucune sortie non plus, soumettez-la de nouveau.</translation>
    </message>
    <message>
        <source>It is not known whether the job was submitted: %1</source>
        <translation>On ne sait pas si la tâche a été soumise&#xa0;: %1</translation>
    </message>
    <message>
        <source>It will not be sent again. Slipway looks for it by its tag, %1.</source>
        <translation>Elle ne sera pas renvoyée. Slipway la cherche par son étiquette, %1.</translation>
    </message>
    <message>
        <source>The last draft is damaged, or is from a newer Slipway.</source>
        <translation>Le dernier brouillon est endommagé ou provient d’une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>It has been kept as %1.</source>
        <translation>Il a été conservé sous %1.</translation>
    </message>
    <message>
        <source>A variable&apos;s name may hold only lower-case letters, digits and underscores.</source>
        <translation>Un nom de variable ne peut contenir que des minuscules, des chiffres et des traits de soulignement.</translation>
    </message>
    <message>
        <source>The recipe &quot;%1&quot; works only with Slurm.</source>
        <translation>La recette «&#xa0;%1&#xa0;» ne fonctionne qu’avec Slurm.</translation>
    </message>
    <message>
        <source>The cluster no longer has the script of job %1.</source>
        <translation>La grappe n’a plus le script de la tâche %1.</translation>
    </message>
    <message>
        <source>Open your own copy of it. The checker then offers what its history advises.</source>
        <translation>Ouvrez votre propre copie. Le vérificateur proposera alors ce que conseille son historique.</translation>
    </message>
    <message>
        <source>A quote is not closed on this line.</source>
        <translation>Un guillemet n’est pas fermé sur cette ligne.</translation>
    </message>
    <message>
        <source>A sweep may have at most %L1 columns.</source>
        <translation>Un balayage peut avoir au plus %L1 colonnes.</translation>
    </message>
    <message>
        <source>The first row must give each column a name that starts with a letter, and &quot;%1&quot; does not.</source>
        <translation>La première ligne doit donner à chaque colonne un nom commençant par une lettre, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Deux colonnes s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>It has %n cell(s), and the header has %1.</source>
        <translation>
            <numerusform>Elle a %n cellule, alors que l’en-tête en a %1.</numerusform>
            <numerusform>Elle a %n cellules, alors que l’en-tête en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no values yet.</source>
        <translation>Il n’y a pas encore de valeurs.</translation>
    </message>
    <message>
        <source>A sweep may have at most %L1 rows.</source>
        <translation>Un balayage peut avoir au plus %L1 lignes.</translation>
    </message>
    <message>
        <source>This looks like a row of units, which would become a task. Remove it, or move it down if it is one.</source>
        <translation>Cela ressemble à une ligne d’unités, qui deviendrait une sous-tâche. Supprimez-la, ou descendez-la si c’est bien une sous-tâche.</translation>
    </message>
    <message>
        <source>A template needs a name.</source>
        <translation>Un modèle doit avoir un nom.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Accounting needs the columns JobID, Submit, Start, End, and NCPUS or AllocTRES.</source>
        <translation>La comptabilité doit avoir les colonnes JobID, Submit, Start, End, et NCPUS ou AllocTRES.</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>non terminée</translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>jamais exécutée</translation>
    </message>
    <message>
        <source>ends before it starts</source>
        <translation>se termine avant de commencer</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>L’en-tête n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around a cell that holds &quot;%1&quot;.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets toute cellule qui contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The row needs both a job_id and a user. Remove it if it is not a job.</source>
        <translation>La ligne doit avoir un job_id et un user. Supprimez-la si ce n’est pas une tâche.</translation>
    </message>
    <message>
        <source>The job_id %1 is used twice.</source>
        <translation>Le job_id %1 est utilisé deux fois.</translation>
    </message>
    <message>
        <source>Cannot read %1</source>
        <translation>Impossible de lire %1</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %L1 characters.</source>
        <translation>La ligne dépasse la limite de %L1 caractères.</translation>
    </message>
    <message>
        <source>depends on a job that was not submitted before it</source>
        <translation>dépend d’une tâche qui n’a pas été soumise avant elle</translation>
    </message>
    <message>
        <source>refused (%1)</source>
        <translation>refusée (%1)</translation>
    </message>
    <message>
        <source>never started (%1)</source>
        <translation>jamais démarrée (%1)</translation>
    </message>
    <message>
        <source>no runtime</source>
        <translation>aucune durée</translation>
    </message>
    <message>
        <source>no estimate</source>
        <translation>aucune estimation</translation>
    </message>
    <message>
        <source>no submit time</source>
        <translation>aucune heure de soumission</translation>
    </message>
    <message>
        <source>no processors</source>
        <translation>aucun processeur</translation>
    </message>
    <message>
        <source>more processors than the machine has</source>
        <translation>plus de processeurs que la machine n’en a</translation>
    </message>
    <message>
        <source>A record must be %1 numbers with spaces between them.</source>
        <translation>Un enregistrement doit compter %1 nombres séparés par des espaces.</translation>
    </message>
    <message>
        <source>A workload may have at most %L1 jobs.</source>
        <translation>Une charge de travail peut avoir au plus %L1 tâches.</translation>
    </message>
    <message>
        <source>%1 is not a workload: no header line and no log record was found.</source>
        <translation>%1 n’est pas une charge de travail&#xa0;: aucune ligne d’en-tête ni aucun enregistrement de journal n’a été trouvé.</translation>
    </message>
    <message>
        <source>Slipway reads Standard Workload Format logs, the output of sacct -P, and CSV files with the columns job_id, user, submit, runtime_s and sbatch_options.</source>
        <translation>Slipway lit les journaux Standard Workload Format, la sortie de sacct -P et les fichiers CSV ayant les colonnes job_id, user, submit, runtime_s et sbatch_options.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Slipway.</source>
        <translation>%1 a été écrit par une version plus récente de Slipway.</translation>
    </message>
    <message>
        <source>It has not been changed. Upgrade Slipway to open it.</source>
        <translation>Il n’a pas été modifié. Mettez Slipway à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Cannot use the database %1: %2</source>
        <translation>Impossible d’utiliser la base de données %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is damaged, and has been left as it is. Put a backup in its place, or move it away to start afresh.</source>
        <translation>Elle est endommagée et a été laissée telle quelle. Remplacez-la par une sauvegarde, ou déplacez-la pour repartir à neuf.</translation>
    </message>
    <message>
        <source>What was stored before is safe. Make room on that disk, and try again.</source>
        <translation>Les données déjà enregistrées sont intactes. Libérez de l’espace sur ce disque, puis réessayez.</translation>
    </message>
    <message>
        <source>Commands run on this machine.</source>
        <translation>Les commandes s’exécutent sur cette machine.</translation>
    </message>
    <message>
        <source>The login shell ended before it ran a command: %1</source>
        <translation>Le shell de connexion s’est fermé avant d’exécuter une commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>Log in from a terminal to see whether it asks for something, such as a new password.</source>
        <translation>Connectez-vous depuis un terminal pour voir s’il demande quelque chose, comme un nouveau mot de passe.</translation>
    </message>
    <message>
        <source>The text holds a NUL byte, so it is not a script.</source>
        <translation>Le texte contient un octet NUL; ce n’est donc pas un script.</translation>
    </message>
    <message>
        <source>The command was cut off before it finished.</source>
        <translation>La commande a été interrompue avant la fin.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Impossible de lancer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The command printed more than %1 MiB.</source>
        <translation>La commande a produit plus de %1 Mio.</translation>
    </message>
    <message>
        <source>The command did not finish in time.</source>
        <translation>La commande ne s’est pas terminée à temps.</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2</source>
        <translation>Impossible d’écrire dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>SLIPWAY_SSH asks for it</source>
        <translation>SLIPWAY_SSH le demande</translation>
    </message>
    <message>
        <source>you have a certificate</source>
        <translation>vous avez un certificat</translation>
    </message>
    <message>
        <source>your configuration sets %1</source>
        <translation>votre configuration définit %1</translation>
    </message>
    <message>
        <source>Your SSH configuration cannot be read: %1</source>
        <translation>Impossible de lire votre configuration SSH&#xa0;: %1</translation>
    </message>
    <message>
        <source>This computer has no X display.</source>
        <translation>Cet ordinateur n’a pas d’affichage X.</translation>
    </message>
    <message>
        <source>This computer&apos;s X display, %1, does not answer.</source>
        <translation>L’affichage X de cet ordinateur, %1, ne répond pas.</translation>
    </message>
    <message>
        <source>Cannot save the host&apos;s key in %1: %2</source>
        <translation>Impossible d’enregistrer la clé de l’hôte dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Logged in as %1 with the built-in SSH (libssh2 %2).</source>
        <translation>Connecté en tant que %1 avec le SSH intégré (libssh2 %2).</translation>
    </message>
    <message>
        <source>the host is known by a certificate</source>
        <translation>l’hôte est connu par un certificat</translation>
    </message>
    <message>
        <source>the host is known by an RSA key</source>
        <translation>l’hôte est connu par une clé RSA</translation>
    </message>
    <message>
        <source>you have a Kerberos ticket</source>
        <translation>vous avez un ticket Kerberos</translation>
    </message>
    <message>
        <source>No password was given for %1.</source>
        <translation>Aucun mot de passe n’a été fourni pour %1.</translation>
    </message>
    <message>
        <source>you have a hardware key</source>
        <translation>vous avez une clé matérielle</translation>
    </message>
    <message>
        <source>libssh2 %1 cannot use RSA keys</source>
        <translation>libssh2 %1 ne peut pas utiliser les clés RSA</translation>
    </message>
    <message>
        <source>Passphrase for the key %1:</source>
        <translation>Phrase de passe de la clé %1&#xa0;:</translation>
    </message>
    <message>
        <source>The key %1 needs a passphrase.</source>
        <translation>La clé %1 exige une phrase de passe.</translation>
    </message>
    <message>
        <source>The passphrase does not open %1.</source>
        <translation>La phrase de passe n’ouvre pas %1.</translation>
    </message>
    <message>
        <source>%1 is not a private key. Choose the file without .pub.</source>
        <translation>%1 n’est pas une clé privée. Choisissez le fichier sans .pub.</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>Mot de passe de %1&#xa0;:</translation>
    </message>
    <message>
        <source>The login was cancelled.</source>
        <translation>La connexion a été annulée.</translation>
    </message>
    <message>
        <source>%1 takes no passwords.</source>
        <translation>%1 n’accepte pas les mots de passe.</translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation>Méthodes offertes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>Le nom %1 est introuvable.</translation>
    </message>
    <message>
        <source>Check the spelling. Many clusters are visible only on campus or through its VPN.</source>
        <translation>Vérifiez l’orthographe. Bien des grappes ne sont visibles que sur le campus ou par son VPN.</translation>
    </message>
    <message>
        <source>Cannot reach %1 on port %2: %3.</source>
        <translation>Impossible de joindre %1 sur le port %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Check the port. Many clusters answer only on campus or through its VPN.</source>
        <translation>Vérifiez le port. Bien des grappes ne répondent que sur le campus ou par son VPN.</translation>
    </message>
    <message>
        <source>The host key of %1 is revoked%2. Nothing was sent.</source>
        <translation>La clé d’hôte de %1 est révoquée%2. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Tell the cluster&apos;s staff.</source>
        <translation>Avisez l’équipe de la grappe.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed; it is now %2. Someone may be posing as the cluster, so nothing was sent.</source>
        <translation>La clé d’hôte de %1 a changé; c’est maintenant %2. Quelqu’un se fait peut-être passer pour la grappe; rien n’a donc été envoyé.</translation>
    </message>
    <message>
        <source>If the cluster&apos;s staff confirm the new key, remove the old one with: %1</source>
        <translation>Si l’équipe de la grappe confirme la nouvelle clé, supprimez l’ancienne avec&#xa0;: %1</translation>
    </message>
    <message>
        <source>The host key of %1 (%2) is not trusted. Nothing was sent.</source>
        <translation>La clé d’hôte de %1 (%2) n’est pas approuvée. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Compare it with the one that the cluster&apos;s staff publish, then connect again and accept it.</source>
        <translation>Comparez-la à celle publiée par l’équipe de la grappe, puis reconnectez-vous et acceptez-la.</translation>
    </message>
    <message>
        <source>The password or code for %1 was refused.</source>
        <translation>Le mot de passe ou le code de %1 a été refusé.</translation>
    </message>
    <message>
        <source>No key was accepted for %1.</source>
        <translation>Aucune clé n’a été acceptée pour %1.</translation>
    </message>
    <message>
        <source>Check the user name, and that your public key is in ~/.ssh/authorized_keys there.</source>
        <translation>Vérifiez le nom d’utilisateur, et que votre clé publique figure dans ~/.ssh/authorized_keys sur le serveur.</translation>
    </message>
    <message>
        <source>The server hung up: %1</source>
        <translation>Le serveur a coupé la connexion&#xa0;: %1</translation>
    </message>
    <message>
        <source>the server offers no encryption that libssh2 %1 supports</source>
        <translation>le serveur n’offre aucun chiffrement pris en charge par libssh2 %1</translation>
    </message>
    <message>
        <source>The connection was lost.</source>
        <translation>La connexion a été perdue.</translation>
    </message>
    <message>
        <source>Logged in as %1 with the system&apos;s ssh, because %2.</source>
        <translation>Connecté en tant que %1 avec le ssh du système, car %2.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Impossible de créer un dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>ssh could not log in to %1: %2</source>
        <translation>ssh n’a pas pu se connecter à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This connection carries only commands.</source>
        <translation>Cette connexion ne transmet que des commandes.</translation>
    </message>
    <message>
        <source>Cannot write in /tmp on the login node: %1</source>
        <translation>Impossible d’écrire dans /tmp sur le nœud de connexion&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You have not connected to %1 before. Compare the fingerprint of its %2 key with the one that the cluster&apos;s staff publish. No password or key has been sent yet.</source>
        <translation>C’est votre première connexion à %1. Comparez l’empreinte de sa clé %2 à celle publiée par l’équipe de la grappe. Aucun mot de passe ni aucune clé n’a encore été envoyé.</translation>
    </message>
    <message>
        <source>Is this the right host?</source>
        <translation>Est-ce le bon hôte?</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Approuver et se connecter</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The password was not remembered, since the keychain cannot be used.</source>
        <translation>Le mot de passe n’a pas été retenu, car le trousseau est inutilisable.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>Impossible d’écrire %1.</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.</source>
        <translation>Soumettre et suivre des tâches sur une grappe de calcul, réelle ou simulée.</translation>
    </message>
    <message>
        <source>A job script to open in the wizard.</source>
        <translation>Un script de tâche à ouvrir dans l’assistant.</translation>
    </message>
    <message>
        <source>The page to open on: %1.</source>
        <translation>La page à ouvrir au démarrage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Save the window once the page has its data, then quit.</source>
        <translation>Enregistrer une image de la fenêtre une fois la page chargée, puis quitter.</translation>
    </message>
    <message>
        <source>--language must be one of: %1.</source>
        <translation>--language doit être l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an option nor the one script to open. See --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une option ni l’unique script à ouvrir. Voir --help.</translation>
    </message>
    <message>
        <source>--page must be one of: %1.</source>
        <translation>--page doit être l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--theme must be one of: %1.</source>
        <translation>--theme doit être l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>La tâche</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Records skipped: %1, the first on line %2 (%3)</source>
        <translation>Enregistrements ignorés&#xa0;: %1, le premier à la ligne %2 (%3)</translation>
    </message>
    <message>
        <source>The job cannot have GPUs of model %1 in %2.</source>
        <translation>La tâche ne peut pas avoir de GPU du modèle %1 dans %2.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size, which no log does.</source>
        <translation>%1 se décompresse à plus de %2 fois sa taille, ce que ne fait aucun journal.</translation>
    </message>
    <message>
        <source>No command uses %1, so every task would do the same.</source>
        <translation>Aucune commande n’utilise %1&#xa0;: toutes les sous-tâches feraient la même chose.</translation>
    </message>
    <message>
        <source>Pass the values as arguments</source>
        <translation>Passer les valeurs en arguments</translation>
    </message>
    <message>
        <source>Convert it under New job.</source>
        <translation>Convertissez-le sous Nouvelle tâche.</translation>
    </message>
    <message>
        <source>Part of it would never run. Check each step&apos;s request under New job.</source>
        <translation>Une partie ne s’exécuterait jamais. Vérifiez la demande de chaque étape sous Nouvelle tâche.</translation>
    </message>
    <message>
        <source>Rough estimate.</source>
        <translation>Estimation grossière.</translation>
    </message>
    <message>
        <source>80% ranges.</source>
        <translation>Intervalles à 80&#xa0;%.</translation>
    </message>
    <message>
        <source>The snapshot is %1 old.</source>
        <translation>L’instantané date de %1.</translation>
    </message>
    <message>
        <source>This is not UTF-8. In the spreadsheet, save the table as &quot;CSV UTF-8&quot;.</source>
        <translation>Ce n’est pas de l’UTF-8. Dans le tableur, enregistrez le tableau au format «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>The &amp; lets the script end while this command still runs, and the job&apos;s end kills the command.</source>
        <translation>Le &amp; laisse le script se terminer alors que cette commande tourne encore, et la fin de la tâche tue la commande.</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>L’attendre</translation>
    </message>
    <message>
        <source>All tasks of the array write to %1, and overwrite each other&apos;s lines.</source>
        <translation>Toutes les sous-tâches du vecteur écrivent dans %1 et s’écrasent les unes les autres.</translation>
    </message>
    <message>
        <source>A quote on this line is never closed, so the job stops here.</source>
        <translation>Un guillemet de cette ligne n’est jamais refermé; la tâche s’arrête donc ici.</translation>
    </message>
    <message>
        <source>The deadline</source>
        <translation>L’échéance</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Probabilité, %</translation>
    </message>
    <message>
        <source>The job is still on its way.</source>
        <translation>La tâche est encore en cours d’envoi.</translation>
    </message>
    <message>
        <source>It is not known whether the scheduler did it: %1</source>
        <translation>On ne sait pas si l’ordonnanceur l’a fait&#xa0;: %1</translation>
    </message>
    <message>
        <source>It may still do so. Look at the job&apos;s state in a moment.</source>
        <translation>Il peut encore le faire. Regardez l’état de la tâche dans un instant.</translation>
    </message>
    <message>
        <source>The snapshot is damaged: the value of %1 is not allowed.</source>
        <translation>L’instantané est endommagé&#xa0;: la valeur de %1 n’est pas permise.</translation>
    </message>
    <message>
        <source>The file is unchanged.</source>
        <translation>Le fichier n’a pas été modifié.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The cluster %1 did not list your jobs.</source>
        <translation>La grappe %1 n’a pas listé vos tâches.</translation>
    </message>
    <message>
        <source>Finished jobs may be missing. %1</source>
        <translation>Des tâches terminées peuvent manquer. %1</translation>
    </message>
    <message>
        <source>GPUs can be measured only on the cluster that you are connected to.</source>
        <translation>Les GPU ne peuvent être mesurés que sur la grappe à laquelle vous êtes connecté.</translation>
    </message>
    <message>
        <source>With --test-only Slurm only tests the request. Remove that option to submit the job.</source>
        <translation>Avec --test-only, Slurm ne fait que tester la demande. Retirez cette option pour soumettre la tâche.</translation>
    </message>
    <message>
        <source>The program was not started, or was stopped, because other users could reach it.</source>
        <translation>Le programme n’a pas été lancé, ou a été arrêté, car d’autres utilisateurs auraient pu le joindre.</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>Le nœud indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The display refused a request from the program.</source>
        <translation>Le programme a demandé à l’affichage une chose qui lui a été refusée.</translation>
    </message>
    <message>
        <source>&quot;token_check&quot; must be a path that starts with a slash.</source>
        <translation>«&#xa0;token_check&#xa0;» doit être un chemin commençant par une barre oblique.</translation>
    </message>
    <message>
        <source>The request is not checked, because Slipway does not see the nodes of the cluster %1.</source>
        <translation>La demande n’est pas vérifiée, car Slipway ne voit pas les nœuds de la grappe %1.</translation>
    </message>
    <message>
        <source>Update the staging</source>
        <translation>Mettre à jour le stockage local</translation>
    </message>
    <message>
        <source>s_rt stops this job after %1, although its time limit is %2.</source>
        <translation>s_rt arrête cette tâche après %1, alors que sa limite de temps est de %2.</translation>
    </message>
    <message>
        <source>Without %1, cancelling the job destroys its staged results.</source>
        <translation>Sans %1, annuler la tâche détruit ses résultats sur le disque local.</translation>
    </message>
    <message>
        <source>All tasks copy their results to one folder, and overwrite each other&apos;s files.</source>
        <translation>Toutes les sous-tâches copient leurs résultats dans un même dossier et écrasent les fichiers des autres.</translation>
    </message>
    <message>
        <source>The job gets $%1 as it is typed, such as %2. Few programs read that as a fraction.</source>
        <translation>La tâche reçoit $%1 tel qu’il est saisi, par exemple %2. Peu de programmes y lisent un nombre décimal.</translation>
    </message>
    <message>
        <source>Use decimal points</source>
        <translation>Utiliser des points décimaux</translation>
    </message>
    <message>
        <source>It kept changing while it was copied.</source>
        <translation>Il n’a cessé de changer pendant la copie.</translation>
    </message>
    <message>
        <source>A file of that name appeared or changed there meanwhile, and was kept.</source>
        <translation>Un fichier de ce nom y est apparu ou a changé entre-temps, et a été conservé.</translation>
    </message>
    <message numerus="yes">
        <source>The transfer is incomplete: %Ln item(s) could not be copied.</source>
        <translation>
            <numerusform>Le transfert est incomplet&#xa0;: %Ln élément n’a pas pu être copié.</numerusform>
            <numerusform>Le transfert est incomplet&#xa0;: %Ln éléments n’ont pas pu être copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not a regular file, or its name is not UTF-8.</source>
        <translation>Ce n’est pas un fichier ordinaire, ou son nom n’est pas en UTF-8.</translation>
    </message>
    <message>
        <source>A link of that name is there, and Slipway does not write through links.</source>
        <translation>Un lien de ce nom s’y trouve, et Slipway n’écrit pas à travers les liens.</translation>
    </message>
    <message>
        <source>Something of another kind has that name there.</source>
        <translation>Un élément d’un autre type y porte ce nom.</translation>
    </message>
    <message>
        <source>The file there is write-protected.</source>
        <translation>Le fichier qui s’y trouve est protégé en écriture.</translation>
    </message>
    <message>
        <source>Two of them are named %1, and one would replace the other.</source>
        <translation>Deux d’entre eux s’appellent %1, et l’un remplacerait l’autre.</translation>
    </message>
    <message>
        <source>A download is in progress.</source>
        <translation>Un téléchargement est en cours.</translation>
    </message>
    <message>
        <source>The file is write-protected.</source>
        <translation>Le fichier est protégé en écriture.</translation>
    </message>
    <message>
        <source>It is not known whether the file was saved. Saving again is safe.</source>
        <translation>On ne sait pas si le fichier a été enregistré. Vous pouvez l’enregistrer de nouveau sans risque.</translation>
    </message>
    <message>
        <source>An upload is in progress.</source>
        <translation>Un téléversement est en cours.</translation>
    </message>
    <message>
        <source>A step can wait only for one that names the same cluster.</source>
        <translation>Une étape ne peut attendre qu’une étape destinée à la même grappe.</translation>
    </message>
    <message>
        <source>%1 is not a plan: it lacks the key %2.</source>
        <translation>%1 n’est pas un plan&#xa0;: il lui manque la clé %2.</translation>
    </message>
    <message>
        <source>In %1, the value of %2 is not allowed.</source>
        <translation>Dans %1, la valeur de %2 n’est pas permise.</translation>
    </message>
    <message>
        <source>There is no forecast, because Slipway does not see the queue of the cluster %1.</source>
        <translation>Il n’y a pas de prévision, car Slipway ne voit pas la file d’attente de la grappe %1.</translation>
    </message>
    <message>
        <source>Another window has it open.</source>
        <translation>Il est ouvert dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>This looks like a row of totals, which would become a task. Remove it, or move it up if it is one.</source>
        <translation>Cela ressemble à une ligne de totaux, qui deviendrait une sous-tâche. Supprimez-la, ou remontez-la si c’est bien une sous-tâche.</translation>
    </message>
    <message>
        <source>What was stored before is safe. Your quota may be used up, or the folder may be on a network disk that cannot lock files. XDG_DATA_HOME names another folder.</source>
        <translation>Ce qui était déjà enregistré est intact. Votre quota est peut-être épuisé, ou le dossier est sur un disque réseau qui ne sait pas verrouiller les fichiers. XDG_DATA_HOME désigne un autre dossier.</translation>
    </message>
    <message>
        <source>your own ssh is logged in already</source>
        <translation>votre propre ssh est déjà connecté</translation>
    </message>
    <message>
        <source>This computer&apos;s display cannot restrict what a program sees.</source>
        <translation>L’affichage de cet ordinateur ne peut pas restreindre ce que voit un programme.</translation>
    </message>
    <message>
        <source>That needs the program xauth, and an X server with the SECURITY extension.</source>
        <translation>Il faut pour cela le programme xauth et un serveur X doté de l’extension SECURITY.</translation>
    </message>
    <message>
        <source>%1 wants more than a password.</source>
        <translation>%1 exige plus qu’un mot de passe.</translation>
    </message>
    <message>
        <source>The certificate %1 has expired. Get a new one as your site&apos;s guide says.</source>
        <translation>Le certificat %1 a expiré. Obtenez-en un nouveau selon le guide de votre site.</translation>
    </message>
    <message>
        <source>Programs cannot be run from %1.</source>
        <translation>Impossible d’exécuter des programmes depuis %1.</translation>
    </message>
    <message>
        <source>The server allows no further session on this connection.</source>
        <translation>Le serveur ne permet plus d’autre session sur cette connexion.</translation>
    </message>
    <message>
        <source>Each open terminal takes one. Slipway goes on when one is closed.</source>
        <translation>Chaque terminal ouvert en occupe une. Slipway reprend dès que l’un est fermé.</translation>
    </message>
    <message>
        <source>Start this program unprotected?</source>
        <translation>Lancer ce programme sans protection?</translation>
    </message>
    <message>
        <source>Unless it asks for a password itself, everyone with a job on the same node can use it as you, and read what it shows. If it listens on all addresses, so can every user of %1.</source>
        <translation>S’il ne demande pas lui-même de mot de passe, toute personne ayant une tâche sur le même nœud peut l’utiliser en votre nom et lire ce qu’il affiche. S’il écoute sur toutes les adresses, tout utilisateur de %1 le peut aussi.</translation>
    </message>
    <message>
        <source>Start unprotected</source>
        <translation>Lancer sans protection</translation>
    </message>
    <message>
        <source>Give this program full access to your desktop?</source>
        <translation>Donner à ce programme un accès complet à votre bureau?</translation>
    </message>
    <message>
        <source>The program, and anyone who controls your account or the machines of %1, could then see your other windows and all that you type. Slipway keeps your answer for this program on this cluster.</source>
        <translation>Le programme, et quiconque contrôle votre compte ou les machines de %1, pourrait alors voir vos autres fenêtres et tout ce que vous tapez. Slipway retient votre réponse pour ce programme sur cette grappe.</translation>
    </message>
    <message>
        <source>Give full access</source>
        <translation>Donner l’accès complet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the same name exist(s) already.</source>
        <translation>
            <numerusform>%Ln fichier du même nom existe déjà.</numerusform>
            <numerusform>%Ln fichiers du même nom existent déjà.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>The display reaches the login node, but %1&apos;s own X11 is off. A plug-in may stand in for it.</source>
        <translation>L’affichage atteint le nœud de connexion, mais le X11 de %1 est désactivé. Un module d’extension peut le remplacer.</translation>
    </message>
    <message>
        <source>Accounting is slow to answer.</source>
        <translation>La comptabilité tarde à répondre.</translation>
    </message>
    <message>
        <source>Print each command that is sent to the cluster.</source>
        <translation>Afficher chaque commande envoyée à la grappe.</translation>
    </message>
    <message>
        <source>This command lists the job&apos;s nodes: %1</source>
        <translation>Cette commande liste les nœuds de la tâche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only %3 has %4. &quot;%1&quot; has become &quot;%2&quot;.</source>
        <translation>Seul %3 a %4. «&#xa0;%1&#xa0;» est devenu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%2 waits for a whole array, not for its task %1.</source>
        <translation>%2 attend un vecteur entier, pas sa sous-tâche %1.</translation>
    </message>
    <message>
        <source>%1 has no task 0. The tasks are numbered from 1; the commands still count from 0.</source>
        <translation>%1 n’a pas de sous-tâche 0. Les sous-tâches sont numérotées à partir de 1; les commandes comptent toujours à partir de 0.</translation>
    </message>
    <message>
        <source>The server does not allow a terminal.</source>
        <translation>Le serveur ne permet pas de terminal.</translation>
    </message>
    <message>
        <source>The login node cannot open a tunnel to %1.</source>
        <translation>Le nœud de connexion ne peut pas ouvrir de tunnel vers %1.</translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 needs at least %n node(s).</source>
        <translation>
            <numerusform>Une tâche dans %1 demande au moins %n nœud.</numerusform>
            <numerusform>Une tâche dans %1 demande au moins %n nœuds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A job in %1 can have at most %n node(s).</source>
        <translation>
            <numerusform>Une tâche dans %1 peut avoir au plus %n nœud.</numerusform>
            <numerusform>Une tâche dans %1 peut avoir au plus %n nœuds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s).</source>
        <translation>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU.</numerusform>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per node.</source>
        <translation>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU par nœud.</numerusform>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU par nœud.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %1 this job can have at most %n GPU(s) per task.</source>
        <translation>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU par processus.</numerusform>
            <numerusform>Dans %1, cette tâche peut avoir au plus %n GPU par processus.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of sacctmgr&apos;s limits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une limite de sacctmgr.</translation>
    </message>
    <message>
        <source>The QOS %1 is defined twice.</source>
        <translation>La QOS %1 est définie deux fois.</translation>
    </message>
    <message>
        <source>Use your default QOS</source>
        <translation>Utiliser votre QOS par défaut</translation>
    </message>
    <message>
        <source>There is no reservation %1.</source>
        <translation>Il n’y a pas de réservation %1.</translation>
    </message>
    <message>
        <source>The reservation %1 is only for %2.</source>
        <translation>La réservation %1 est seulement pour %2.</translation>
    </message>
    <message>
        <source>Run without a reservation</source>
        <translation>Exécuter sans réservation</translation>
    </message>
    <message>
        <source>The cluster has no licence %1.</source>
        <translation>La grappe n’a pas de licence %1.</translation>
    </message>
    <message>
        <source>Use %1, where jobs can be preempted</source>
        <translation>Utiliser %1, où les tâches peuvent être préemptées</translation>
    </message>
    <message>
        <source>Use the QOS %1</source>
        <translation>Utiliser la QOS %1</translation>
    </message>
    <message>
        <source>Use the QOS %1, whose jobs can be preempted</source>
        <translation>Utiliser la QOS %1, dont les tâches peuvent être préemptées</translation>
    </message>
    <message>
        <source>Use the QOS %1, whose usage counts × %L2</source>
        <translation>Utiliser la QOS %1, dont l’usage compte × %L2</translation>
    </message>
    <message>
        <source>the rules of the site&apos;s submit plug-in</source>
        <translation>les règles du greffon de soumission du site</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Non vérifié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 can be loaded only after other modules, such as a compiler.</source>
        <translation>%1 ne peut être chargé qu’après d’autres modules, comme un compilateur.</translation>
    </message>
    <message>
        <source>%1 can be loaded only after %2.</source>
        <translation>%1 ne peut être chargé qu’après %2.</translation>
    </message>
    <message>
        <source>Load %1 first</source>
        <translation>Charger d’abord %1</translation>
    </message>
    <message>
        <source>The cluster does not list the module %1.</source>
        <translation>La grappe ne liste pas le module %1.</translation>
    </message>
    <message>
        <source>The job cannot run in %1, the default partition. The site&apos;s submit plug-in may send it to another.</source>
        <translation>La tâche ne peut pas s’exécuter dans %1, la partition par défaut. Le greffon de soumission du site peut l’envoyer dans une autre.</translation>
    </message>
    <message>
        <source>%1 takes only jobs in a reservation.</source>
        <translation>%1 n’accepte que les tâches d’une réservation.</translation>
    </message>
    <message>
        <source>The job&apos;s time limit runs into it, so it will wait until that is over.</source>
        <translation>La limite de temps de la tâche empiète dessus&#xa0;: elle en attendra la fin.</translation>
    </message>
    <message>
        <source>The job needs nodes of the reservation %1, and will wait until that ends, in %2.</source>
        <translation>La tâche a besoin de nœuds de la réservation %1 et en attendra la fin, dans %2.</translation>
    </message>
    <message>
        <source>For this much memory, %1 gives the job %L2 cores and charges for them.</source>
        <translation>Pour autant de mémoire, %1 donne %L2 cœurs à la tâche et les facture.</translation>
    </message>
    <message>
        <source>This job needs %1.</source>
        <translation>Cette tâche en demande %1.</translation>
    </message>
    <message>
        <source>%1: the limit is %2, and this job has %3.</source>
        <translation>%1&#xa0;: la limite est de %2, et cette tâche en a %3.</translation>
    </message>
    <message>
        <source>An exclusive job counts for all that its nodes have.</source>
        <translation>Une tâche exclusive compte pour tout ce qu’ont ses nœuds.</translation>
    </message>
    <message>
        <source>It would wait until there is room under the limit.</source>
        <translation>Elle attendrait qu’il y ait de la place sous la limite.</translation>
    </message>
    <message>
        <source>Unless something that Slipway cannot see lifts the limit, it would never start.</source>
        <translation>À moins qu’un élément invisible pour Slipway ne lève la limite, elle ne démarrerait jamais.</translation>
    </message>
    <message>
        <source>It would be refused.</source>
        <translation>Elle serait refusée.</translation>
    </message>
    <message>
        <source>It would wait for ever.</source>
        <translation>Elle attendrait indéfiniment.</translation>
    </message>
    <message>
        <source>%1 accepts the job: %2</source>
        <translation>%1 accepte la tâche&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 finds no nodes for the job at present: %2</source>
        <translation>%1 ne trouve pas de nœuds pour la tâche en ce moment&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 refuses the job: %2</source>
        <translation>%1 refuse la tâche&#xa0;: %2</translation>
    </message>
    <message>
        <source>SET BY</source>
        <translation>FIXÉE PAR</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>OBJET</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>UTILISÉ</translation>
    </message>
    <message>
        <source>No limits are known beside those of the partitions.</source>
        <translation>Aucune limite n’est connue hormis celles des partitions.</translation>
    </message>
    <message>
        <source>Fair share: %1</source>
        <translation>Part équitable&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hidden, or not readable at present: %1.</source>
        <translation>Masqué, ou illisible en ce moment&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Show the limits on your jobs, and how much of each is in use.</source>
        <translation>Afficher les limites de vos tâches et la part utilisée de chacune.</translation>
    </message>
    <message>
        <source>Usage unknown</source>
        <translation>Usage inconnu</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Il reste %1</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Tâches&#xa0;: %1</translation>
    </message>
    <message>
        <source>%L1 running, %L2 waiting</source>
        <translation>%L1 en cours, %L2 en attente</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Up to %L1 points. %2</source>
        <translation>Jusqu’à %L1 points. %2</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>Part équitable</translation>
    </message>
    <message>
        <source>Yours is %L1, which gives %L2.</source>
        <translation>La vôtre est de %L1, ce qui donne %L2.</translation>
    </message>
    <message>
        <source>Yours is unknown.</source>
        <translation>La vôtre est inconnue.</translation>
    </message>
    <message>
        <source>Time waited</source>
        <translation>Temps d’attente</translation>
    </message>
    <message>
        <source>A job has them all after %1.</source>
        <translation>Une tâche les a tous après %1.</translation>
    </message>
    <message>
        <source>%1 gives %L2.</source>
        <translation>%1 donne %L2.</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Job size</source>
        <translation>Taille de la tâche</translation>
    </message>
    <message>
        <source>Smaller jobs get more.</source>
        <translation>Les petites tâches en ont plus.</translation>
    </message>
    <message>
        <source>Larger jobs get more.</source>
        <translation>Les grandes tâches en ont plus.</translation>
    </message>
    <message>
        <source>No limits of its own</source>
        <translation>Pas de limites propres</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Votre choix par défaut</translation>
    </message>
    <message>
        <source>For every job in the partition %1</source>
        <translation>Pour toute tâche de la partition %1</translation>
    </message>
    <message>
        <source>QOS %1</source>
        <translation>QOS %1</translation>
    </message>
    <message>
        <source>Its jobs give way to those of: %1 (%2)</source>
        <translation>Ses tâches cèdent la place à celles de&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>You may use it</source>
        <translation>Vous pouvez l’utiliser</translation>
    </message>
    <message>
        <source>Not for you</source>
        <translation>Pas pour vous</translation>
    </message>
    <message>
        <source>The module %1 can be loaded only after other modules.</source>
        <translation>Le module %1 ne peut être chargé qu’après d’autres modules.</translation>
    </message>
    <message>
        <source>Run it again, and the checker will offer to load those first.</source>
        <translation>Relancez-la, et le vérificateur proposera de les charger d’abord.</translation>
    </message>
    <message>
        <source>It can start when that ends, in at most %1.</source>
        <translation>Elle pourra démarrer à la fin de celle-ci, dans %1 au plus.</translation>
    </message>
    <message>
        <source>It can start when enough of those end, in at most %1.</source>
        <translation>Elle pourra démarrer quand assez d’entre elles finiront, dans %1 au plus.</translation>
    </message>
    <message>
        <source>It can start when there is room under the limit.</source>
        <translation>Elle pourra démarrer quand il y aura de la place sous la limite.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with at least %1, or in another partition.</source>
        <translation>Annulez-la et soumettez-la de nouveau avec au moins %1, ou dans une autre partition.</translation>
    </message>
    <message>
        <source>Cancel it, and submit it again with at most %1, or under another QOS or account.</source>
        <translation>Annulez-la et soumettez-la de nouveau avec au plus %1, ou sous une autre QOS ou un autre compte.</translation>
    </message>
    <message>
        <source>The scheduler finds too little room under this limit.</source>
        <translation>L’ordonnanceur trouve trop peu de place sous cette limite.</translation>
    </message>
    <message>
        <source>It asks for more nodes than the partition allows or has in service, or for too few.</source>
        <translation>Elle demande plus de nœuds que la partition n’en permet ou n’en a en service, ou trop peu.</translation>
    </message>
    <message>
        <source>It waits for the reservation %1, which begins in %2.</source>
        <translation>Elle attend la réservation %1, qui commence dans %2.</translation>
    </message>
    <message>
        <source>%1 takes jobs only from a routing queue.</source>
        <translation>%1 n’accepte que les tâches venant d’une file de routage.</translation>
    </message>
    <message>
        <source>You are not among the users who may use %1.</source>
        <translation>Vous n’êtes pas parmi les utilisateurs autorisés dans %1.</translation>
    </message>
    <message>
        <source>%1 takes no jobs of the QOS %2.</source>
        <translation>%1 n’accepte pas les tâches de la QOS %2.</translation>
    </message>
    <message>
        <source>Begins in %1 and lasts %2</source>
        <translation>Commence dans %1 et dure %2</translation>
    </message>
    <message>
        <source>Ends in %1</source>
        <translation>Se termine dans %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nœud</numerusform>
            <numerusform>%Ln nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>Maintenance is under way, and is due to end in %1.</source>
        <translation>Une maintenance est en cours et doit se terminer dans %1.</translation>
    </message>
    <message>
        <source>Maintenance begins in %1 and lasts %2.</source>
        <translation>Une maintenance commence dans %1 et dure %2.</translation>
    </message>
    <message>
        <source>the limits of each QOS</source>
        <translation>les limites de chaque QOS</translation>
    </message>
    <message>
        <source>the flags of each QOS and its limits per user</source>
        <translation>les options de chaque QOS et ses limites par utilisateur</translation>
    </message>
    <message>
        <source>the limits of your accounts</source>
        <translation>les limites de vos comptes</translation>
    </message>
    <message>
        <source>the shared limits of %1</source>
        <translation>les limites communes de %1</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 licences</source>
        <translation>Licences %1</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Tâches en cours</translation>
    </message>
    <message>
        <source>Submitted jobs</source>
        <translation>Tâches soumises</translation>
    </message>
    <message>
        <source>Billing units</source>
        <translation>Unités de facturation</translation>
    </message>
    <message>
        <source>Core hours</source>
        <translation>Heures-cœur</translation>
    </message>
    <message>
        <source>GiB hours</source>
        <translation>Gio-heures</translation>
    </message>
    <message>
        <source>Node hours</source>
        <translation>Heures-nœud</translation>
    </message>
    <message>
        <source>GPU hours</source>
        <translation>Heures-GPU</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Hours of %1</source>
        <translation>Heures de %1</translation>
    </message>
    <message>
        <source>%1 still to run</source>
        <translation>%1 restant à exécuter</translation>
    </message>
    <message>
        <source>%1 per job</source>
        <translation>%1 par tâche</translation>
    </message>
    <message>
        <source>%1 per job, at least</source>
        <translation>%1 par tâche, au moins</translation>
    </message>
    <message>
        <source>%1 per node</source>
        <translation>%1 par nœud</translation>
    </message>
    <message>
        <source>%1 per user</source>
        <translation>%1 par utilisateur</translation>
    </message>
    <message>
        <source>%1 per account</source>
        <translation>%1 par compte</translation>
    </message>
    <message>
        <source>%1 in total</source>
        <translation>%1 au total</translation>
    </message>
    <message>
        <source>account %1</source>
        <translation>compte %1</translation>
    </message>
    <message>
        <source>%1 in account %2</source>
        <translation>%1 dans le compte %2</translation>
    </message>
    <message>
        <source>whole cluster</source>
        <translation>toute la grappe</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>file %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln autre</numerusform>
            <numerusform>%Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the limit is %2, and how much is in use is unknown.</source>
        <translation>%1&#xa0;: la limite est de %2, et la part utilisée est inconnue.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 used.</source>
        <translation>%1&#xa0;: consommation de %2 sur %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use.</source>
        <translation>%1&#xa0;: usage de %2 sur %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use, by job %4.</source>
        <translation>%1&#xa0;: usage de %2 sur %3, par la tâche %4.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use, by jobs %4.</source>
        <translation>%1&#xa0;: usage de %2 sur %3, par les tâches %4.</translation>
    </message>
    <message>
        <source>May exceed the partition&apos;s time limit</source>
        <translation>Peut dépasser la limite de temps de la partition</translation>
    </message>
    <message>
        <source>Usage counts × %L1</source>
        <translation>L’usage compte × %L1</translation>
    </message>
    <message>
        <source>Preempts %1</source>
        <translation>Préempte %1</translation>
    </message>
    <message>
        <source>other users&apos; jobs</source>
        <translation>les tâches des autres utilisateurs</translation>
    </message>
    <message>
        <source>the reservation %1</source>
        <translation>la réservation %1</translation>
    </message>
    <message>
        <source>the licences %1</source>
        <translation>les licences %1</translation>
    </message>
    <message>
        <source>%1 in your environment applies to this job.</source>
        <translation>%1, dans votre environnement, s’applique à cette tâche.</translation>
    </message>
    <message>
        <source>This --%1 has no effect, since %2 in your environment overrides it. Remove that from your shell&apos;s start-up files.</source>
        <translation>Ce --%1 est sans effet, car %2 dans votre environnement l’emporte. Retirez-le des fichiers de démarrage de votre shell.</translation>
    </message>
    <message>
        <source>the choice between several QOS</source>
        <translation>le choix entre plusieurs QOS</translation>
    </message>
    <message>
        <source>the components after the first</source>
        <translation>les composantes après la première</translation>
    </message>
    <message>
        <source>Choose a QOS that your account may use in this partition.</source>
        <translation>Choisissez une QOS que votre compte peut utiliser dans cette partition.</translation>
    </message>
    <message>
        <source>Choose a reservation that exists and that you may use.</source>
        <translation>Choisissez une réservation qui existe et que vous pouvez utiliser.</translation>
    </message>
    <message>
        <source>Ask only for licences that the cluster has, and for no more than it has.</source>
        <translation>Ne demandez que des licences que la grappe possède, et pas plus qu’elle n’en a.</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Réservé</translation>
    </message>
    <message>
        <source>ENDS IN</source>
        <translation>FIN DANS</translation>
    </message>
    <message>
        <source>--every takes a whole number from 1 up.</source>
        <translation>--every attend un nombre entier à partir de 1.</translation>
    </message>
    <message>
        <source>--forecasts and --every go only with --recorded.</source>
        <translation>--forecasts et --every ne s’emploient qu’avec --recorded.</translation>
    </message>
    <message>
        <source>Score forecasts on a log of past jobs.</source>
        <translation>Évaluer les prévisions sur un journal de tâches passées.</translation>
    </message>
    <message>
        <source>Score against the waits in the log, not against a replay.</source>
        <translation>Évaluer d’après les attentes du journal, et non d’après une simulation.</translation>
    </message>
    <message>
        <source>Write each job&apos;s forecast wait to this CSV file.</source>
        <translation>Écrire l’attente prévue de chaque tâche dans ce fichier CSV.</translation>
    </message>
    <message>
        <source>Forecast only every Nth job.</source>
        <translation>Ne prévoir qu’une tâche sur N.</translation>
    </message>
    <message>
        <source>It must wait for a limit that Slipway cannot simulate, or whose holders are hidden.</source>
        <translation>Elle doit attendre une limite que Slipway ne sait pas simuler, ou dont les détenteurs sont masqués.</translation>
    </message>
    <message>
        <source>It waits for job %1, whose start is unknown.</source>
        <translation>Elle attend la tâche %1, dont le début est inconnu.</translation>
    </message>
    <message>
        <source>Other users&apos; past usage is guessed from their jobs&apos; priorities.</source>
        <translation>L’usage passé des autres utilisateurs est déduit de la priorité de leurs tâches.</translation>
    </message>
    <message>
        <source>Until %1 forecasts of your jobs have been checked here, the ranges are not corrected and are often too narrow.</source>
        <translation>Tant que %1 prévisions de vos tâches n’ont pas été vérifiées ici, les intervalles ne sont pas corrigés et sont souvent trop étroits.</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Au plus %1</translation>
    </message>
    <message>
        <source>Starts in: %1. Ends in: %2.</source>
        <translation>Début dans&#xa0;: %1. Fin dans&#xa0;: %2.</translation>
    </message>
    <message>
        <source>All of it ends in: %1.</source>
        <translation>Tout se termine dans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Give each step&apos;s runtime for a closer answer.</source>
        <translation>Indiquez la durée de chaque étape pour une réponse plus précise.</translation>
    </message>
    <message>
        <source>This log does not record how long its jobs waited.</source>
        <translation>Ce journal n’indique pas combien de temps ses tâches ont attendu.</translation>
    </message>
    <message>
        <source>Tasks done</source>
        <translation>Sous-tâches terminées</translation>
    </message>
    <message>
        <source>Time from now</source>
        <translation>Temps à partir de maintenant</translation>
    </message>
    <message>
        <source>Early (1 in 10)</source>
        <translation>Tôt (1 fois sur 10)</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Probable</translation>
    </message>
    <message>
        <source>Late (1 in 10)</source>
        <translation>Tard (1 fois sur 10)</translation>
    </message>
    <message>
        <source>no Max concurrent</source>
        <translation>aucun maximum simultané</translation>
    </message>
    <message numerus="yes">
        <source>only the first %Ln task(s)</source>
        <translation>
            <numerusform>seulement %Ln sous-tâche</numerusform>
            <numerusform>seulement les %Ln premières sous-tâches</numerusform>
        </translation>
    </message>
    <message>
        <source>a deadline of %1</source>
        <translation>une échéance au %1</translation>
    </message>
    <message>
        <source>Without a runtime or earlier runs, it is taken to run until its time limit.</source>
        <translation>Sans durée ni exécutions passées, on suppose qu’elle tourne jusqu’à sa limite de temps.</translation>
    </message>
    <message>
        <source>time limit: %1</source>
        <translation>limite de temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>partition: %1 (may be preempted)</source>
        <translation>partition&#xa0;: %1 (préemption possible)</translation>
    </message>
    <message>
        <source>Its speed on other GPUs is unknown, so the options are in the order of their starts.</source>
        <translation>Sa vitesse sur d’autres GPU est inconnue&#xa0;; les options sont donc classées par début.</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Fin dans</translation>
    </message>
    <message>
        <source>Max concurrent</source>
        <translation>Max. simultanées</translation>
    </message>
    <message>
        <source>%1: %2 to %3 more</source>
        <translation>%1&#xa0;: de %2 à %3 de plus</translation>
    </message>
    <message>
        <source>%1: %2 to %3 less</source>
        <translation>%1&#xa0;: de %2 à %3 de moins</translation>
    </message>
    <message>
        <source>%1: no clear difference</source>
        <translation>%1&#xa0;: pas de différence nette</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>GPU utilisation, %</source>
        <translation>Utilisation des GPU,&#xa0;%</translation>
    </message>
    <message>
        <source>GPU jobs</source>
        <translation>tâches GPU</translation>
    </message>
    <message>
        <source>Jobs left out: %1</source>
        <translation>Tâches écartées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Ideal</source>
        <comment>a speed-up equal to the cores</comment>
        <translation>Idéale</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <comment>of the speed-up</comment>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>No number of cores makes it more than %L1 times as fast as one.</source>
        <translation>Aucun nombre de cœurs ne la rend plus de %L1 fois plus rapide qu’un seul.</translation>
    </message>
    <message>
        <source>It rests on the queue of %1. Times such as &quot;5 min (3 min to 9 min)&quot; count from then, and give the likely value and the range that holds 80% of outcomes.</source>
        <translation>Il repose sur la file d’attente du %1. Les durées telles que «&#xa0;5 min (3 min à 9 min)&#xa0;» partent de ce moment, et donnent la valeur probable et l’intervalle qui contient 80&#xa0;% des cas.</translation>
    </message>
    <message>
        <source>The deadline is %1.</source>
        <translation>L’échéance est le %1.</translation>
    </message>
    <message>
        <source>One likely future of the nodes</source>
        <translation>Un avenir probable des nœuds</translation>
    </message>
    <message>
        <source>Solid bars are running jobs, pale ones are waiting jobs, and the brightest are those of this plan.</source>
        <translation>Les barres pleines sont des tâches en cours, les pâles des tâches en attente, et les plus vives celles de ce plan.</translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation>Sur quoi cela repose</translation>
    </message>
    <message>
        <source>The script of step %1</source>
        <translation>Le script de l’étape %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of times</comment>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>The chance would be 80% with %1.</source>
        <translation>Les chances seraient de 80&#xa0;% avec %1.</translation>
    </message>
    <message>
        <source>, or with </source>
        <translation>, ou avec </translation>
    </message>
    <message>
        <source>Without a first line such as %1, the script runs in your login shell or the queue&apos;s.</source>
        <translation>Sans première ligne telle que %1, le script s’exécute dans votre shell de connexion ou celui de la file.</translation>
    </message>
    <message>
        <source>%1 takes only jobs that give a time limit.</source>
        <translation>%1 n’accepte que les tâches qui indiquent une limite de temps.</translation>
    </message>
    <message>
        <source>The listing has no CPUs and no time limits. Save scontrol show job, or squeue with the columns CPUS and TIME_LIMIT.</source>
        <translation>La liste n’a ni CPU ni limites de temps. Enregistrez scontrol show job, ou squeue avec les colonnes CPUS et TIME_LIMIT.</translation>
    </message>
    <message>
        <source>It was killed for virtual memory at %1, so raise that limit (vmem); how much it needs is not known.</source>
        <translation>Elle a été tuée pour sa mémoire virtuelle à %1&#xa0;; relevez donc cette limite (vmem). Son besoin réel est inconnu.</translation>
    </message>
    <message>
        <source>Advice needs to know how long the runs took. Save the accounting again with the column Elapsed.</source>
        <translation>Les conseils exigent la durée des exécutions. Enregistrez de nouveau la comptabilité avec la colonne Elapsed.</translation>
    </message>
    <message>
        <source>Damaged records that were skipped: %L1, the first at line %2</source>
        <translation>Enregistrements endommagés ignorés&#xa0;: %L1, le premier à la ligne %2</translation>
    </message>
    <message>
        <source>select=%1 gives no ncpus, so its size is the site&apos;s default. One core is assumed.</source>
        <translation>select=%1 n’indique pas ncpus&#xa0;; sa taille est donc celle par défaut du site. Un cœur est supposé.</translation>
    </message>
    <message>
        <source>a requeued job&apos;s runs count as one, with their highest peak and longest time; add the column Submit</source>
        <translation>les exécutions d’une tâche remise en file comptent pour une, avec leur plus haut pic et leur plus longue durée&#xa0;; ajoutez la colonne Submit</translation>
    </message>
    <message>
        <source>The output&apos;s file is no longer slurm-ID.out, but NAME.oID.</source>
        <translation>Le fichier de sortie n’est plus slurm-ID.out, mais NOM.oID.</translation>
    </message>
    <message>
        <source>the part of %1 that starts with &quot;%2&quot;</source>
        <translation>la partie de %1 qui commence par «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Skipped %1: a snapshot can only be opened alone</source>
        <translation>%1 ignoré&#xa0;: un instantané ne s’ouvre que seul</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Borne supérieure</translation>
    </message>
    <message>
        <source>Peak, at most</source>
        <translation>Pic, au plus</translation>
    </message>
    <message>
        <source>the size of the array</source>
        <translation>la taille du tableau</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s staff can install system packages. Use a module, conda or a container.</source>
        <translation>Seuls les administrateurs de la grappe peuvent installer des paquets système. Utilisez un module, conda ou un conteneur.</translation>
    </message>
    <message>
        <source>Few clusters let their users run sudo.</source>
        <translation>Peu de grappes permettent à leurs utilisateurs de lancer sudo.</translation>
    </message>
    <message>
        <source>This is a path on a Windows computer. The job sees only the cluster&apos;s files, so copy yours there first.</source>
        <translation>C’est un chemin d’un ordinateur Windows. La tâche ne voit que les fichiers de la grappe&#xa0;: copiez-y d’abord les vôtres.</translation>
    </message>
    <message>
        <source>conda activate fails in a script that has not set conda up. Load conda&apos;s module first, or its shell hook.</source>
        <translation>conda activate échoue dans un script qui n’a pas initialisé conda. Chargez d’abord son module, ou son «&#xa0;shell hook&#xa0;».</translation>
    </message>
    <message>
        <source>Add the hook</source>
        <translation>Initialiser conda</translation>
    </message>
    <message>
        <source>Without --nv, the container cannot use NVIDIA GPUs, unless the site passes them on by default.</source>
        <translation>Sans --nv, le conteneur ne peut pas utiliser les GPU NVIDIA, sauf si le site les transmet par défaut.</translation>
    </message>
    <message>
        <source>Add --nv</source>
        <translation>Ajouter --nv</translation>
    </message>
    <message>
        <source>This runs on one node. Unless the program starts work on the others itself, %1 of the job&apos;s %2 nodes stay idle.</source>
        <translation>Ceci s’exécute sur un seul nœud. À moins que le programme ne lance lui-même du travail sur les autres, des nœuds restent inactifs&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>No command uses $%1. Unless the program reads it itself, every task of the array does the same work.</source>
        <translation>Aucune commande n’utilise $%1. À moins que le programme ne la lise lui-même, toutes les sous-tâches du tableau font le même travail.</translation>
    </message>
    <message>
        <source>This is Python, but a shell runs a job script. Save the program in a file of its own, and run that here, as in: python main.py</source>
        <translation>Ceci est du Python, mais c’est un shell qui exécute le script d’une tâche. Enregistrez le programme dans son propre fichier et lancez-le ici, par exemple&#xa0;: python main.py</translation>
    </message>
    <message>
        <source>There are too few nodes for each chunk to have its own, so some will share one.</source>
        <translation>Il y a trop peu de nœuds pour que chaque bloc ait le sien&#xa0;: certains en partageront un.</translation>
    </message>
    <message>
        <source>%1 is not among the staged inputs, so the job will not find it.</source>
        <translation>%1 ne fait pas partie des entrées copiées sur le nœud&#xa0;: la tâche ne le trouvera pas.</translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation>Le copier aussi</translation>
    </message>
    <message>
        <source>No partition is marked as the default, so the job should name one.</source>
        <translation>Aucune partition n’est indiquée par défaut&#xa0;: la tâche devrait en nommer une.</translation>
    </message>
    <message>
        <source>The job gives no time limit, so it gets %1. A limit that is no longer than it needs lets it start sooner.</source>
        <translation>La tâche ne donne pas de limite de temps et reçoit donc %1. Une limite ajustée à son besoin la fait démarrer plus tôt.</translation>
    </message>
    <message>
        <source>%1 is not text.</source>
        <translation>%1 n’est pas du texte.</translation>
    </message>
    <message>
        <source>If it is an archive, unpack it. If it is a spreadsheet, save it as CSV.</source>
        <translation>Si c’est une archive, décompressez-la. Si c’est un classeur, enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>Only the largest task was measured. In Slurm, the column TRESUsageInTot has them all.</source>
        <translation>Seul le plus gros processus a été mesuré. Dans Slurm, la colonne TRESUsageInTot les comprend tous.</translation>
    </message>
    <message>
        <source>Accounting does not show that every node was measured. It misses what is started through ssh.</source>
        <translation>La comptabilité ne montre pas que chaque nœud a été mesuré. Ce qui est lancé par ssh lui échappe.</translation>
    </message>
    <message>
        <source>Accounting has no measurement of one of the steps.</source>
        <translation>La comptabilité n’a pas de mesure pour l’une des étapes.</translation>
    </message>
    <message>
        <source>The steps may have run side by side. The columns Start and End would tell.</source>
        <translation>Les étapes ont pu s’exécuter en même temps. Les colonnes Start et End le diraient.</translation>
    </message>
    <message>
        <source>The samples may have missed the moment at which it used most.</source>
        <translation>Les échantillons ont pu manquer le moment où elle en utilisait le plus.</translation>
    </message>
    <message>
        <source>It reached the request without a kill, so the peak probably includes cached files, and the job may need less.</source>
        <translation>Elle a atteint sa demande sans être tuée&#xa0;: le pic comprend sans doute des fichiers en cache, et la tâche a peut-être besoin de moins.</translation>
    </message>
    <message>
        <source>This is for one node. The column NNodes would tell whether there were more.</source>
        <translation>Ceci vaut pour un nœud. La colonne NNodes dirait s’il y en avait d’autres.</translation>
    </message>
    <message>
        <source>Its nodes differ, and each must be given what the busiest needs.</source>
        <translation>Ses nœuds diffèrent, et chacun doit recevoir ce qu’il faut au plus chargé.</translation>
    </message>
    <message>
        <source>The program asked for more memory than the job had.</source>
        <translation>Le programme a demandé plus de mémoire que la tâche n’en avait.</translation>
    </message>
    <message>
        <source>%1 is a scheduler&apos;s output, but lists no job that has started.</source>
        <translation>%1 est la sortie d’un ordonnanceur, mais ne contient aucune tâche ayant démarré.</translation>
    </message>
    <message>
        <source>It was moved to another server: %1</source>
        <translation>Elle a été déplacée vers un autre serveur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation>%1 ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is taken to be a file. If it is a folder, put a / after it and convert again.</source>
        <translation>%1 est pris pour un fichier. Si c’est un dossier, ajoutez un / à la fin et convertissez de nouveau.</translation>
    </message>
    <message>
        <source>This seems to be Slurm&apos;s JSON, but it is damaged or cut short: %1.</source>
        <translation>Cela semble être du JSON de Slurm, mais il est endommagé ou tronqué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This seems to be Slurm&apos;s JSON, but it lists no jobs, nodes or partitions.</source>
        <translation>Cela semble être du JSON de Slurm, mais il ne contient ni tâches, ni nœuds, ni partitions.</translation>
    </message>
    <message>
        <source>A + marks the smallest of several nodes, which all are taken to be. sinfo -N lists each.</source>
        <translation>Un + signale le plus petit de plusieurs nœuds, dont la taille est retenue pour tous. sinfo -N les détaille.</translation>
    </message>
    <message>
        <source>This seems to be the output of sacct with its lines wrapped.</source>
        <translation>Cela semble être la sortie de sacct avec des lignes repliées.</translation>
    </message>
    <message>
        <source>This seems to be the output of sacct with the spaces between its columns squeezed.</source>
        <translation>Cela semble être la sortie de sacct dont les espaces entre colonnes ont été réduits.</translation>
    </message>
    <message>
        <source>Its columns cannot be told apart. Save it with sacct -P &gt; FILE.</source>
        <translation>Ses colonnes ne peuvent pas être distinguées. Enregistrez-la avec sacct -P &gt; FICHIER.</translation>
    </message>
    <message>
        <source>Slurm&apos;s JSON does not say which partition is the default. The text of scontrol show partition does.</source>
        <translation>Le JSON de Slurm n’indique pas la partition par défaut. Le texte de scontrol show partition l’indique.</translation>
    </message>
    <message>
        <source>This line is not UTF-8, and converting would damage it. Save the script as UTF-8.</source>
        <translation>Cette ligne n’est pas en UTF-8, et la conversion l’abîmerait. Enregistrez le script en UTF-8.</translation>
    </message>
    <message>
        <source>This line stands above the script&apos;s header. If it is a prompt or a title, remove it.</source>
        <translation>Cette ligne précède l’en-tête du script. Si c’est une invite ou un titre, supprimez-la.</translation>
    </message>
    <message>
        <source>The job still starts in %1. Another cluster may not have that folder.</source>
        <translation>La tâche démarre toujours dans %1. Une autre grappe peut ne pas avoir ce dossier.</translation>
    </message>
    <message>
        <source>%1 ignores &quot;%2&quot; where it stands, so it stays a comment.</source>
        <translation>%1 ignore «&#xa0;%2&#xa0;» à cet endroit&#xa0;: cela reste un commentaire.</translation>
    </message>
    <message>
        <source>%1 seems to be the output of sacct, but none of its rows can be read (line %2: %3).</source>
        <translation>%1 semble être la sortie de sacct, mais aucune de ses lignes n’est lisible (ligne %2&#xa0;: %3).</translation>
    </message>
    <message>
        <source>a number that cannot be read</source>
        <translation>un nombre illisible</translation>
    </message>
    <message>
        <source>Slipway cannot change that in a queued job under %1.</source>
        <translation>Slipway ne peut pas modifier cela dans une tâche en attente sous %1.</translation>
    </message>
    <message>
        <source>Cancel the job, and submit it again.</source>
        <translation>Annulez la tâche et soumettez-la de nouveau.</translation>
    </message>
    <message>
        <source>Job %1 is not an array.</source>
        <translation>La tâche %1 n’est pas un vecteur.</translation>
    </message>
    <message>
        <source>A simulated job can wait only for an earlier job of yours.</source>
        <translation>Une tâche simulée ne peut attendre qu’une de vos tâches antérieures.</translation>
    </message>
    <message>
        <source>Remove the lines for a long run</source>
        <translation>Retirer les lignes d’exécution longue</translation>
    </message>
    <message>
        <source>A staged job starts in an empty folder each time, so a long run would not find its checkpoints.</source>
        <translation>Une tâche sur le disque du nœud démarre chaque fois dans un dossier vide; une exécution longue n’y trouverait pas ses points de reprise.</translation>
    </message>
    <message>
        <source>The lines for a long run will not queue this job again under %1.</source>
        <translation>Les lignes d’exécution longue ne remettront pas cette tâche en file sous %1.</translation>
    </message>
    <message>
        <source>Write them again</source>
        <translation>Les récrire</translation>
    </message>
    <message>
        <source>A job in %1 can be preempted. It then starts again from the beginning, and overwrites its log.</source>
        <translation>Une tâche dans %1 peut être préemptée. Elle recommence alors du début et écrase son journal.</translation>
    </message>
    <message>
        <source>Append to the log</source>
        <translation>Ajouter à la fin du journal</translation>
    </message>
    <message>
        <source>--time takes a time such as 90, 1:30:00 or 2-00:00:00.</source>
        <translation>--time attend une durée comme 90, 1:30:00 ou 2-00:00:00.</translation>
    </message>
    <message>
        <source>--throttle takes a number of tasks, or 0 for no limit.</source>
        <translation>--throttle attend un nombre de sous-tâches, ou 0 pour aucune limite.</translation>
    </message>
    <message>
        <source>Change a queued job in place.</source>
        <translation>Modifier une tâche en attente sans la resoumettre.</translation>
    </message>
    <message>
        <source>Its time limit, written as for sbatch.</source>
        <translation>Sa limite de temps, écrite comme pour sbatch.</translation>
    </message>
    <message>
        <source>Its partition or queue.</source>
        <translation>Sa partition ou sa file.</translation>
    </message>
    <message>
        <source>Its QOS.</source>
        <translation>Sa QOS.</translation>
    </message>
    <message>
        <source>How many of an array&apos;s tasks may run at once, or 0 for all.</source>
        <translation>Le nombre de sous-tâches simultanées d’un vecteur, ou 0 pour toutes.</translation>
    </message>
    <message>
        <source>Neither Slipway nor the cluster has the script of job %1.</source>
        <translation>Ni Slipway ni la grappe n’ont le script de la tâche %1.</translation>
    </message>
    <message>
        <source>Nothing is kept of job %1.</source>
        <translation>Rien n’est conservé de la tâche %1.</translation>
    </message>
    <message>
        <source>Print a job&apos;s script as it was submitted.</source>
        <translation>Afficher le script d’une tâche tel qu’il a été soumis.</translation>
    </message>
    <message>
        <source>Print a report on a job for a help desk.</source>
        <translation>Afficher un rapport sur une tâche pour le soutien technique.</translation>
    </message>
    <message>
        <source>Delete what this computer keeps of jobs.</source>
        <translation>Supprimer ce que cet ordinateur conserve de tâches.</translation>
    </message>
    <message>
        <source>%1 has changed only in the target, and is left as it is.</source>
        <translation>%1 n’a changé qu’à la destination et reste tel quel.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln file(s), %1.</source>
        <translation>
            <numerusform>%Ln fichier copié, %1.</numerusform>
            <numerusform>%Ln fichiers copiés, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied. Wait for them to start, or add --change-waiting-jobs.</source>
        <translation>Rien n’a été copié. Attendez qu’elles démarrent, ou ajoutez --change-waiting-jobs.</translation>
    </message>
    <message>
        <source>These may have changed on both sides, and were left as they are:</source>
        <translation>Ces fichiers ont peut-être changé des deux côtés et restent tels quels&#xa0;:</translation>
    </message>
    <message>
        <source>--overwrite replaces them.</source>
        <translation>--overwrite les remplace.</translation>
    </message>
    <message>
        <source>Name both folders.</source>
        <translation>Indiquez les deux dossiers.</translation>
    </message>
    <message>
        <source>It is not a folder.</source>
        <translation>Ce n’est pas un dossier.</translation>
    </message>
    <message>
        <source>Also replace the files that have changed in the target.</source>
        <translation>Remplacer aussi les fichiers qui ont changé à la destination.</translation>
    </message>
    <message>
        <source>Send a folder&apos;s changes to the cluster.</source>
        <translation>Envoyer à la grappe les changements d’un dossier.</translation>
    </message>
    <message>
        <source>Go on although jobs wait to start in that folder.</source>
        <translation>Continuer même si des tâches attendent de démarrer dans ce dossier.</translation>
    </message>
    <message>
        <source>Fetch a folder&apos;s changes from the cluster.</source>
        <translation>Récupérer de la grappe les changements d’un dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name that the scheduler takes.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom que l’ordonnanceur accepte.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Il n’y a rien à modifier.</translation>
    </message>
    <message>
        <source>The project&apos;s folder is no longer there.</source>
        <translation>Le dossier du projet n’est plus là.</translation>
    </message>
    <message>
        <source>Another transfer of this project is in progress.</source>
        <translation>Un autre transfert de ce projet est en cours.</translation>
    </message>
    <message>
        <source>You have no job %1.</source>
        <translation>Vous n’avez pas de tâche %1.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Code de sortie</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Mémoire de pointe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>The end of %1</source>
        <translation>La fin de %1</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grappe</translation>
    </message>
    <message>
        <source>Slipway&apos;s reading</source>
        <translation>Diagnostic de Slipway</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentatives</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Modules that the script loads</source>
        <translation>Modules que le script charge</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>The script is not kept here.</source>
        <translation>Le script n’est pas conservé ici.</translation>
    </message>
    <message>
        <source>%1 could not start, and is on hold.</source>
        <translation>%1 n’a pas pu démarrer et est retenue.</translation>
    </message>
    <message>
        <source>%1 was preempted, and was put back in the queue.</source>
        <translation>%1 a été préemptée et remise en file.</translation>
    </message>
    <message>
        <source>%1 was put back in the queue.</source>
        <translation>%1 a été remise en file.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) could not start, and are on hold.</source>
        <translation>
            <numerusform>%Ln tâche n’a pas pu démarrer et est retenue.</numerusform>
            <numerusform>%Ln tâches n’ont pas pu démarrer et sont retenues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were preempted, and were put back in the queue.</source>
        <translation>
            <numerusform>%Ln tâche a été préemptée et remise en file.</numerusform>
            <numerusform>%Ln tâches ont été préemptées et remises en file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) were put back in the queue.</source>
        <translation>
            <numerusform>%Ln tâche a été remise en file.</numerusform>
            <numerusform>%Ln tâches ont été remises en file.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 after %2 on %3</source>
        <translation>%1 après %2 sur %3</translation>
    </message>
    <message>
        <source>%1 for %2 on %3</source>
        <translation>%1 depuis %2 sur %3</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Remise en file</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>It ran out of time in attempt %1, and was not queued again.</source>
        <translation>Elle a manqué de temps à la tentative %1 et n’a pas été remise en file.</translation>
    </message>
    <message>
        <source>Check that the program resumes from its checkpoints, and run it again.</source>
        <translation>Vérifiez que le programme repart de ses points de reprise, puis relancez-la.</translation>
    </message>
    <message>
        <source>The program stopped with &quot;%1&quot;.</source>
        <translation>Le programme s’est arrêté sur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The end of its output may say more.</source>
        <translation>La fin de sa sortie en dit peut-être plus.</translation>
    </message>
    <message>
        <source>It was put back in the queue, and rests a moment before it may start again.</source>
        <translation>Elle a été remise en file et patiente un moment avant de pouvoir redémarrer.</translation>
    </message>
    <message>
        <source>%1 does not give a script back. Slipway keeps those that it submits.</source>
        <translation>%1 ne rend pas les scripts. Slipway conserve ceux qu’il soumet.</translation>
    </message>
    <message>
        <source>You may shorten a time limit here, and only staff can extend one.</source>
        <translation>Ici, vous pouvez raccourcir une limite de temps; seul le personnel peut la prolonger.</translation>
    </message>
    <message>
        <source>Under %1 a job cannot put itself back in the queue.</source>
        <translation>Sous %1, une tâche ne peut pas se remettre en file.</translation>
    </message>
    <message>
        <source>Some commas here have a space after them and some do not. If they lie within values, put semicolons between the values.</source>
        <translation>Certaines virgules sont suivies d’une espace et d’autres non. Si elles font partie des valeurs, séparez les valeurs par des points-virgules.</translation>
    </message>
    <message>
        <source>Write a name and its values, such as: lr = 0.1, 0.01</source>
        <translation>Écrivez un nom et ses valeurs, par exemple&#xa0;: lr = 0.1, 0.01</translation>
    </message>
    <message>
        <source>%1 takes only a range of tasks, and those that are skipped would empty their logs.</source>
        <translation>%1 n’accepte qu’une plage de sous-tâches, et celles qui sont sautées videraient leurs journaux.</translation>
    </message>
    <message>
        <source>Run one range at a time, or give the logs a folder and no name.</source>
        <translation>Lancez une plage à la fois, ou donnez aux journaux un dossier sans nom de fichier.</translation>
    </message>
    <message>
        <source>Job %1 has not succeeded.</source>
        <translation>La tâche %1 n’a pas réussi.</translation>
    </message>
    <message>
        <source>Resume the pipeline from the Jobs page.</source>
        <translation>Reprenez le pipeline depuis la page Tâches.</translation>
    </message>
    <message>
        <source>A pipeline is being submitted.</source>
        <translation>Un pipeline est en cours de soumission.</translation>
    </message>
    <message>
        <source>Not completed</source>
        <translation>Non terminées</translation>
    </message>
    <message>
        <source>Type the label of a number in the logs, such as loss=, to plot it.</source>
        <translation>Saisissez le libellé d’un nombre des journaux, comme loss=, pour le tracer.</translation>
    </message>
    <message>
        <source>No log has a number after that label yet.</source>
        <translation>Aucun journal n’a encore de nombre après ce libellé.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replacing them loses the versions on the cluster.</source>
        <translation>Les remplacer fait perdre les versions de la grappe.</translation>
    </message>
    <message>
        <source>Replacing them loses the versions on this computer.</source>
        <translation>Les remplacer fait perdre les versions de cet ordinateur.</translation>
    </message>
    <message>
        <source>To leave them as they were submitted, give this job another folder, or wait for them to start.</source>
        <translation>Pour les laisser telles qu’elles ont été soumises, donnez un autre dossier à cette tâche ou attendez qu’elles démarrent.</translation>
    </message>
    <message>
        <source>Send the changes</source>
        <translation>Envoyer les changements</translation>
    </message>
    <message>
        <source>That would change the files of jobs that have yet to start, or to start again: %1.</source>
        <translation>Cela modifierait les fichiers de tâches qui doivent encore démarrer ou redémarrer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>To leave one out, put its name in .gitignore, with no slash after it.</source>
        <translation>Pour en omettre un, mettez son nom dans .gitignore, sans barre oblique à la fin.</translation>
    </message>
    <message>
        <source>This pipeline was begun on another cluster.</source>
        <translation>Ce pipeline a été commencé sur une autre grappe.</translation>
    </message>
    <message>
        <source>Choose that one to resume it.</source>
        <translation>Choisissez-la pour le reprendre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) differ(s) between this computer and the cluster.</source>
        <translation>
            <numerusform>%Ln fichier diffère entre cet ordinateur et la grappe.</numerusform>
            <numerusform>%Ln fichiers diffèrent entre cet ordinateur et la grappe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) in that folder have yet to start, or to start again, and would run with the changed files:</source>
        <translation>
            <numerusform>%Ln tâche de ce dossier doit encore démarrer ou redémarrer, et utiliserait les fichiers modifiés&#xa0;:</numerusform>
            <numerusform>%Ln tâches de ce dossier doivent encore démarrer ou redémarrer, et utiliseraient les fichiers modifiés&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged, or is from a newer Slipway.</source>
        <translation>%1 est endommagé, ou vient d’un Slipway plus récent.</translation>
    </message>
    <message>
        <source>Until it is removed, launchers remember nothing.</source>
        <translation>Tant qu’il n’est pas supprimé, les lanceurs ne retiennent rien.</translation>
    </message>
    <message>
        <source>The command runs in bash, which has no %1.</source>
        <translation>La commande s’exécute dans bash, qui n’a pas de %1.</translation>
    </message>
    <message>
        <source>Write export NAME=value.</source>
        <translation>Écrivez export NOM=valeur.</translation>
    </message>
    <message>
        <source>There is no Jupyter in %1.</source>
        <translation>Il n’y a pas de Jupyter dans %1.</translation>
    </message>
    <message>
        <source>Give the folder of an environment in which it is installed.</source>
        <translation>Indiquez le dossier d’un environnement où il est installé.</translation>
    </message>
    <message>
        <source>The node has no %1 server or Xpra.</source>
        <translation>Le nœud n’a ni serveur %1 ni Xpra.</translation>
    </message>
    <message>
        <source>Run it in an image that has one, or use a plain X11 window.</source>
        <translation>Lancez-le dans une image qui en a un, ou utilisez une simple fenêtre X11.</translation>
    </message>
    <message>
        <source>The node has no folder %1.</source>
        <translation>Le nœud n’a pas de dossier %1.</translation>
    </message>
    <message>
        <source>The job has no variable $%1.</source>
        <translation>La tâche n’a pas de variable $%1.</translation>
    </message>
    <message>
        <source>For a dollar sign itself, write \$.</source>
        <translation>Pour le signe dollar lui-même, écrivez \$.</translation>
    </message>
    <message>
        <source>The folder to bind, %1, does not exist on the node.</source>
        <translation>Le dossier à monter, %1, n’existe pas sur le nœud.</translation>
    </message>
    <message>
        <source>The node cannot open the image %1.</source>
        <translation>Le nœud ne peut pas ouvrir l’image %1.</translation>
    </message>
    <message>
        <source>The container&apos;s runtime has no option %1.</source>
        <translation>Le moteur de conteneurs n’a pas d’option %1.</translation>
    </message>
    <message>
        <source>The node has no module %1.</source>
        <translation>Le nœud n’a pas de module %1.</translation>
    </message>
    <message>
        <source>The login node cannot reach the job&apos;s node: %1</source>
        <translation>Le nœud de connexion ne peut pas joindre le nœud de la tâche : %1</translation>
    </message>
    <message>
        <source>With this scheduler, only ssh leads into a job that is already running.</source>
        <translation>Avec cet ordonnanceur, seul ssh permet d’entrer dans une tâche déjà en cours.</translation>
    </message>
    <message>
        <source>Its last line was: %1</source>
        <translation>Sa dernière ligne était : %1</translation>
    </message>
    <message>
        <source>%1 went to the background. The job goes on until it ends.</source>
        <translation>%1 est passé en arrière-plan. La tâche continue jusqu’à sa fin.</translation>
    </message>
    <message>
        <source>This shell ends with the connection. To last, it needs Perl on the login node and room in your home folder.</source>
        <translation>Ce terminal se ferme avec la connexion. Pour durer, il lui faut Perl sur le nœud de connexion et de la place dans votre dossier personnel.</translation>
    </message>
    <message>
        <source>The program runs, but the login node allows no tunnel to it.</source>
        <translation>Le programme tourne, mais le nœud de connexion n’autorise aucun tunnel vers lui.</translation>
    </message>
    <message>
        <source>Its sshd may have AllowTcpForwarding off. Only the cluster&apos;s staff can change that.</source>
        <translation>Son sshd a peut-être désactivé AllowTcpForwarding. Seuls les administrateurs peuvent changer cela.</translation>
    </message>
    <message>
        <source>The login node cannot reach port %1 of %2, where the program waits.</source>
        <translation>Le nœud de connexion ne peut pas joindre le port %1 de %2, où le programme attend.</translation>
    </message>
    <message>
        <source>A firewall may stand between them. Slipway goes on trying.</source>
        <translation>Un pare-feu les sépare peut-être. Slipway continue d’essayer.</translation>
    </message>
    <message>
        <source>The job&apos;s sshd gave no usable user name or key.</source>
        <translation>Le sshd de la tâche n’a fourni ni nom d’utilisateur ni clé utilisables.</translation>
    </message>
    <message>
        <source>Choose an image, or type its path.</source>
        <translation>Choisissez une image ou tapez son chemin.</translation>
    </message>
    <message>
        <source>VS Code&apos;s command, code, is not on this computer&apos;s PATH.</source>
        <translation>La commande de VS Code, code, n’est pas dans le PATH de cet ordinateur.</translation>
    </message>
    <message>
        <source>In VS Code, choose Remote-SSH: Connect to Host, and then %1.</source>
        <translation>Dans VS Code, choisissez Remote-SSH: Connect to Host, puis %1.</translation>
    </message>
    <message>
        <source>%1 is not on this computer&apos;s PATH.</source>
        <translation>%1 n’est pas dans le PATH de cet ordinateur.</translation>
    </message>
    <message>
        <source>Install it, or connect another viewer to 127.0.0.1, port %1, and use Copy the password.</source>
        <translation>Installez-le, ou connectez un autre client à 127.0.0.1, port %1, et utilisez Copier le mot de passe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of this launcher, followed by = and a value.</source>
        <translation>« %1 » n’est pas un champ de ce lanceur suivi de = et d’une valeur.</translation>
    </message>
    <message>
        <source>Its fields are: %1.</source>
        <translation>Ses champs sont : %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no value for %2.</source>
        <translation>« %1 » n’est pas une valeur pour %2.</translation>
    </message>
    <message>
        <source>Desktops</source>
        <translation>Bureaux</translation>
    </message>
    <message>
        <source>The login node has no VNC server or Xpra. The compute nodes or an image may have one.</source>
        <translation>Le nœud de connexion n’a ni serveur VNC ni Xpra. Les nœuds de calcul ou une image en ont peut-être un.</translation>
    </message>
    <message>
        <source>The image cannot be inspected.</source>
        <translation>L’image ne peut pas être inspectée.</translation>
    </message>
    <message>
        <source>%1 does not exist on the cluster.</source>
        <translation>%1 n’existe pas sur la grappe.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Rien n’a été soumis.</translation>
    </message>
    <message>
        <source>This launcher has no preset &quot;%1&quot; on this cluster.</source>
        <translation>Ce lanceur n’a pas de préréglage « %1 » sur cette grappe.</translation>
    </message>
    <message>
        <source>No job %1 of that launcher is in the queue.</source>
        <translation>Aucune tâche %1 de ce lanceur n’est dans la file.</translation>
    </message>
    <message>
        <source>There is no launcher &quot;%1&quot;.</source>
        <translation>Il n’y a pas de lanceur « %1 ».</translation>
    </message>
    <message>
        <source>With --job, only x11=true can be set.</source>
        <translation>Avec --job, seul x11=true peut être défini.</translation>
    </message>
    <message>
        <source>Start an app, such as jupyter or shell, and connect to it.</source>
        <translation>Lancer une application, comme jupyter ou shell, et s’y connecter.</translation>
    </message>
    <message>
        <source>Fill in one of its fields.</source>
        <translation>Remplir un de ses champs.</translation>
    </message>
    <message>
        <source>Start from a preset that was saved in the window.</source>
        <translation>Partir d’un préréglage enregistré dans la fenêtre.</translation>
    </message>
    <message>
        <source>Return to the app in this job, or open a shell in any job of yours.</source>
        <translation>Revenir à l’application de cette tâche, ou ouvrir un terminal dans une de vos tâches.</translation>
    </message>
    <message>
        <source>Write each variable as NAME=value.</source>
        <translation>Écrivez chaque variable sous la forme NOM=valeur.</translation>
    </message>
    <message>
        <source>A quote is left open in the container&apos;s options.</source>
        <translation>Un guillemet reste ouvert dans les options du conteneur.</translation>
    </message>
    <message>
        <source>An image&apos;s name cannot start with a dash.</source>
        <translation>Le nom d’une image ne peut pas commencer par un tiret.</translation>
    </message>
    <message>
        <source>Only a bash script can run in a container.</source>
        <translation>Seul un script bash peut s’exécuter dans un conteneur.</translation>
    </message>
    <message>
        <source>Put %1 before the program in this line: %2</source>
        <translation>Mettez %1 devant le programme dans cette ligne : %2</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Inutilisé</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Exécutions précédentes</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>by user</source>
        <translation>par utilisateur</translation>
    </message>
    <message>
        <source>by account</source>
        <translation>par compte</translation>
    </message>
    <message>
        <source>by partition</source>
        <translation>par partition</translation>
    </message>
    <message>
        <source>by job name</source>
        <translation>par nom de tâche</translation>
    </message>
    <message>
        <source>Percent of all cores</source>
        <translation>Pourcentage de tous les cœurs</translation>
    </message>
    <message>
        <source>Percent of all GPUs</source>
        <translation>Pourcentage de tous les GPU</translation>
    </message>
    <message>
        <source>How many there are is not known. Open the cluster, or a folder that also has its nodes.</source>
        <translation>Leur nombre est inconnu. Ouvrez la grappe, ou un dossier qui contient aussi ses nœuds.</translation>
    </message>
    <message>
        <source>When should I submit?</source>
        <translation>Quand soumettre ?</translation>
    </message>
    <message>
        <source>Hour of submission, by this computer&apos;s clock</source>
        <translation>Heure de soumission, à l’horloge de cet ordinateur</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>CLÉ</translation>
    </message>
    <message>
        <source>CORE-HOURS</source>
        <translation>HEURES-CŒUR</translation>
    </message>
    <message>
        <source>UNUSED GIB-HOURS</source>
        <translation>GIO-HEURES INUTILISÉS</translation>
    </message>
    <message>
        <source>Sum them by user, account, partition or name.</source>
        <translation>Les additionner par user, account, partition ou name.</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, à partir de</translation>
    </message>
    <message>
        <source>No job matches.</source>
        <translation>Aucune tâche ne correspond.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>aucune mesure</translation>
    </message>
    <message>
        <source>Jobs: %L1, submitted from %2 to %3. Out of memory: %L4. Of what they requested, they used: memory %5, CPU %6, time %7. Unused GiB-hours: %8.</source>
        <translation>Tâches : %L1, soumises du %2 au %3. Mémoire insuffisante : %L4. Part utilisée de la demande : mémoire %5, CPU %6, temps %7. Gio-heures inutilisés : %8.</translation>
    </message>
    <message>
        <source>Unused GiB-h</source>
        <translation>Gio-h perdus</translation>
    </message>
    <message>
        <source>The lower a job lies, the more it left unused.</source>
        <translation>Plus une tâche est basse, plus elle a laissé de mémoire inutilisée.</translation>
    </message>
    <message>
        <source>Accounting here does not say where other users&apos; jobs ran.</source>
        <translation>La comptabilité n’indique pas ici où ont tourné les tâches des autres utilisateurs.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; cannot be read.</source>
        <translation>%1 : « %2 » est illisible.</translation>
    </message>
    <message>
        <source>Give the cores as a whole number.</source>
        <translation>Indiquez les cœurs par un nombre entier.</translation>
    </message>
    <message>
        <source>Give the memory like 256G.</source>
        <translation>Indiquez la mémoire sous la forme 256G.</translation>
    </message>
    <message>
        <source>Give the GPUs like 4, or like a100:4.</source>
        <translation>Indiquez les GPU sous la forme 4 ou a100:4.</translation>
    </message>
    <message>
        <source>Nodes need names, such as node[01-16].</source>
        <translation>Les nœuds doivent avoir des noms, comme node[01-16].</translation>
    </message>
    <message>
        <source>A partition needs a name of one word.</source>
        <translation>Le nom d’une partition doit tenir en un mot.</translation>
    </message>
    <message>
        <source>Give the time limit like 12 h, 2 d or 2-00:00:00.</source>
        <translation>Indiquez la limite de temps sous la forme 12 h, 2 d ou 2-00:00:00.</translation>
    </message>
    <message>
        <source>%1: there is no node %2.</source>
        <translation>%1 : il n’y a pas de nœud %2.</translation>
    </message>
    <message>
        <source>%1: name its nodes, or write ALL.</source>
        <translation>%1 : nommez ses nœuds, ou écrivez ALL.</translation>
    </message>
    <message>
        <source>A cluster needs a partition.</source>
        <translation>Une grappe doit avoir une partition.</translation>
    </message>
    <message>
        <source>My cluster</source>
        <translation>Ma grappe</translation>
    </message>
    <message>
        <source>A link must start with https:, http: or mailto:.</source>
        <translation>Un lien doit commencer par https:, http: ou mailto:.</translation>
    </message>
    <message>
        <source>No node of this cluster takes jobs.</source>
        <translation>Aucun nœud de cette grappe n’accepte de tâches.</translation>
    </message>
    <message>
        <source>This cluster has its example jobs already.</source>
        <translation>Cette grappe a déjà ses tâches d’exemple.</translation>
    </message>
    <message>
        <source>#SLIPWAY takes runtime=TIME, memory=SIZE, cpu=PERCENT and exit=CODE, not &quot;%1&quot;.</source>
        <translation>#SLIPWAY accepte runtime=DURÉE, memory=TAILLE, cpu=POURCENTAGE et exit=CODE, pas « %1 ».</translation>
    </message>
    <message>
        <source>Peak on %1</source>
        <translation>Pointe sur %1</translation>
    </message>
    <message>
        <source>Peak on the busiest node</source>
        <translation>Pointe sur le nœud le plus chargé</translation>
    </message>
    <message>
        <source>Use of each GPU</source>
        <translation>Utilisation de chaque GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>Mean utilisation</source>
        <translation>Utilisation moyenne</translation>
    </message>
    <message>
        <source>%1% at its peak</source>
        <translation>%1 % en pointe</translation>
    </message>
    <message>
        <source>%1% on average</source>
        <translation>%1 % en moyenne</translation>
    </message>
    <message>
        <source>%1, summed over the GPUs</source>
        <translation>%1, tous GPU confondus</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>Utilisation des GPU</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>Pointe de mémoire GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s)</source>
        <translation>
            <numerusform>%n socket</numerusform>
            <numerusform>%n sockets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) per core</source>
        <translation>
            <numerusform>%n fil par cœur</numerusform>
            <numerusform>%n fils par cœur</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown model</source>
        <translation>Modèle non indiqué</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>CPU model</source>
        <translation>Modèle de processeur</translation>
    </message>
    <message>
        <source>Interconnect</source>
        <translation>Interconnexion</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source>Default time</source>
        <translation>Durée par défaut</translation>
    </message>
    <message>
        <source>Default memory</source>
        <translation>Mémoire par défaut</translation>
    </message>
    <message>
        <source>Priority tier</source>
        <translation>Rang de priorité</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Autres limites</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>%1 per core</source>
        <translation>%1 par cœur</translation>
    </message>
    <message>
        <source>A cluster&apos;s name may have letters, digits, hyphens and underscores, at most %1.</source>
        <translation>Le nom d’une grappe peut contenir des lettres, chiffres, traits d’union et soulignés, %1 au plus.</translation>
    </message>
    <message>
        <source>There is a simulated cluster named %1 already.</source>
        <translation>Une grappe simulée s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 libres</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln cœur libre</numerusform>
            <numerusform>%Ln cœurs libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s) free</source>
        <translation>
            <numerusform>%Ln GPU libre</numerusform>
            <numerusform>%Ln GPU libres</numerusform>
        </translation>
    </message>
    <message>
        <source>None free</source>
        <translation>Complet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln libre</numerusform>
            <numerusform>%Ln libres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more user(s)</source>
        <translation>
            <numerusform>%Ln autre utilisateur</numerusform>
            <numerusform>%Ln autres utilisateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>What the Cluster page shows: %1.</source>
        <translation>Ce que montre la page Grappe : %1.</translation>
    </message>
    <message>
        <source>--view must be one of: %1.</source>
        <translation>--view doit valoir : %1.</translation>
    </message>
    <message>
        <source>%1 unavailable</source>
        <translation>%1 indisponibles</translation>
    </message>
    <message>
        <source>Windows does not allow that name.</source>
        <translation>Windows n’autorise pas ce nom.</translation>
    </message>
    <message>
        <source>Another name differs from it only in case, and this computer would take the two for one.</source>
        <translation>Un autre nom n’en diffère que par la casse, et cet ordinateur confondrait les deux.</translation>
    </message>
    <message>
        <source>It is a symbolic link, which Slipway does not make on Windows.</source>
        <translation>C’est un lien symbolique, que Slipway ne crée pas sous Windows.</translation>
    </message>
    <message>
        <source>Start Slipway in a desktop session that has X or Xwayland, or with XQuartz on macOS.</source>
        <translation>Lancez Slipway dans une session de bureau dotée de X ou de Xwayland, ou avec XQuartz sous macOS.</translation>
    </message>
    <message>
        <source>Windows has no X server of its own. Install VcXsrv, MobaXterm or X410, start it, and try again.</source>
        <translation>Windows n’a pas de serveur X. Installez VcXsrv, MobaXterm ou X410, lancez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The jump hosts for --ssh, as ssh -J takes them.</source>
        <translation>Les hôtes de rebond pour --ssh, comme pour ssh -J.</translation>
    </message>
    <message>
        <source>--identity, --known-hosts and --jump go with --ssh.</source>
        <translation>--identity, --known-hosts et --jump vont avec --ssh.</translation>
    </message>
    <message>
        <source>The jump hosts lead in a circle, through %1.</source>
        <translation>Les hôtes de rebond forment une boucle, qui passe par %1.</translation>
    </message>
    <message>
        <source>Only OpenSSH&apos;s ssh can tell whether this Match holds.</source>
        <translation>Seul le ssh d’OpenSSH peut dire si ce Match s’applique.</translation>
    </message>
    <message>
        <source>The files include one another.</source>
        <translation>Les fichiers s’incluent les uns les autres.</translation>
    </message>
    <message>
        <source>A key was not tried, because %1. That needs OpenSSH&apos;s ssh on Linux or macOS.</source>
        <translation>Une clé n’a pas été essayée, car %1. Il faut pour cela le ssh d’OpenSSH sous Linux ou macOS.</translation>
    </message>
    <message>
        <source>%1 is in PuTTY&apos;s format. Load it into Pageant, or export it from PuTTYgen as an OpenSSH key.</source>
        <translation>%1 est au format de PuTTY. Chargez-la dans Pageant, ou exportez-la depuis PuTTYgen comme clé OpenSSH.</translation>
    </message>
    <message>
        <source>The host cannot be verified. %1</source>
        <translation>L’hôte ne peut pas être vérifié. %1</translation>
    </message>
    <message>
        <source>Your configuration sets StrictHostKeyChecking, so add the key to %1 yourself.</source>
        <translation>Votre configuration définit StrictHostKeyChecking : ajoutez vous-même la clé à %1.</translation>
    </message>
    <message>
        <source>The way leads through %1.</source>
        <translation>La connexion passe par %1.</translation>
    </message>
    <message>
        <source>It does not follow %1 from your configuration.</source>
        <translation>Il ne tient pas compte de %1 dans votre configuration.</translation>
    </message>
    <message>
        <source>The jump host %1 cannot reach %2 on port %3.</source>
        <translation>L’hôte de rebond %1 ne peut pas joindre %2 sur le port %3.</translation>
    </message>
    <message>
        <source>%1 wants Kerberos, which the built-in SSH cannot do.</source>
        <translation>%1 exige Kerberos, que le SSH intégré ne prend pas en charge.</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s staff for a key or a password, or run Slipway on Linux with OpenSSH installed.</source>
        <translation>Demandez une clé ou un mot de passe à l’équipe de la grappe, ou utilisez Slipway sous Linux avec OpenSSH.</translation>
    </message>
    <message>
        <source>The built-in SSH cannot log in, because %1.</source>
        <translation>Le SSH intégré ne peut pas se connecter, car %1.</translation>
    </message>
    <message>
        <source>On Linux and macOS, Slipway does that through OpenSSH&apos;s ssh if it is installed. On Windows it cannot.</source>
        <translation>Sous Linux et macOS, Slipway passe pour cela par le ssh d’OpenSSH, s’il est installé. Sous Windows, ce n’est pas possible.</translation>
    </message>
    <message>
        <source>--local works only on a cluster&apos;s login node, and this computer runs Windows.</source>
        <translation>--local ne fonctionne que sur le nœud de connexion d’une grappe, et cet ordinateur est sous Windows.</translation>
    </message>
    <message>
        <source>Reach the cluster with --ssh, or choose Add cluster.</source>
        <translation>Joignez la grappe avec --ssh, ou choisissez Ajouter une grappe.</translation>
    </message>
    <message>
        <source>Left out, since their request is unknown: %L1.</source>
        <translation>Omises, car leur demande est inconnue&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>It is only a lower bound, since the job has not ended.</source>
        <translation>Ce n’est qu’une borne inférieure, car la tâche n’est pas terminée.</translation>
    </message>
    <message>
        <source>Of the %L1 that the cluster has now. Only the finished jobs in this history count, and the first and the last bar are of the time that they span.</source>
        <translation>Sur les %L1 que compte la grappe aujourd’hui. Seules les tâches terminées de cet historique comptent, et la première et la dernière barre portent sur le temps qu’elles couvrent.</translation>
    </message>
    <message>
        <source>There are few jobs, so a cell is six hours, and may rest on one job.</source>
        <translation>Il y a peu de tâches&#xa0;: une case vaut six heures, et peut reposer sur une seule tâche.</translation>
    </message>
    <message>
        <source>An hour with fewer than %1 jobs is left blank.</source>
        <translation>Une heure avec moins de %1 tâches reste vide.</translation>
    </message>
    <message>
        <source>Waits also depend on a job&apos;s size, so filter by partition or name for jobs like yours.</source>
        <translation>L’attente dépend aussi de la taille&#xa0;: filtrez par partition ou par nom sur des tâches comme les vôtres.</translation>
    </message>
    <message>
        <source>after it starts</source>
        <translation>après son démarrage</translation>
    </message>
    <message>
        <source>A step without a runtime is taken to run until its time limit.</source>
        <translation>Une étape sans durée est supposée s’exécuter jusqu’à sa limite de temps.</translation>
    </message>
    <message>
        <source>The program that a script&apos;s #! line names does not exist on the node.</source>
        <translation>Le programme que nomme la ligne #! d’un script n’existe pas sur le nœud.</translation>
    </message>
    <message>
        <source>Check the script&apos;s first line.</source>
        <translation>Vérifiez la première ligne du script.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>For these jobs the hour made no difference.</source>
        <translation>Pour ces tâches, l’heure n’a rien changé.</translation>
    </message>
    <message>
        <source>A job with the QOS %1 can be preempted. It then starts again from the beginning, and overwrites its log.</source>
        <translation>Une tâche avec la QOS %1 peut être préemptée. Elle recommence alors du début et écrase son journal.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Grace time: %1</source>
        <translation>Délai de grâce&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>slipway::App</name>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêtée</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Démarrage…</translation>
    </message>
    <message>
        <source>In the queue for %1</source>
        <translation>En attente depuis %1</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>waited %1</source>
        <translation>attente de %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
</context>
<context>
    <name>slipway::AppList</name>
    <message>
        <source>Shell in job %1</source>
        <translation>Terminal dans la tâche %1</translation>
    </message>
    <message>
        <source>One connection carries at most %1 terminals.</source>
        <translation>Une connexion accepte au plus %1 terminaux.</translation>
    </message>
    <message>
        <source>Stop one first.</source>
        <translation>Arrêtez-en un d’abord.</translation>
    </message>
    <message>
        <source>A simulated cluster has no login node.</source>
        <translation>Une grappe simulée n’a pas de nœud de connexion.</translation>
    </message>
    <message>
        <source>A shell can be opened only in a job of yours that is running on the real cluster that you are connected to.</source>
        <translation>Un terminal ne peut s’ouvrir que dans une de vos tâches en cours sur la grappe réelle à laquelle vous êtes connecté.</translation>
    </message>
</context>
<context>
    <name>slipway::BatchApp</name>
    <message>
        <source>The program ended before it answered.</source>
        <translation>Le programme s’est terminé avant de répondre.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Il s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>The job has ended: %1.</source>
        <translation>La tâche est terminée : %1.</translation>
    </message>
    <message>
        <source>The job runs, but its program has not begun to listen. Its output may say why.</source>
        <translation>La tâche tourne, mais son programme n’écoute pas encore. Sa sortie dit peut-être pourquoi.</translation>
    </message>
    <message>
        <source>The program listens on port %1, not on $PORT. Slipway has followed it there.</source>
        <translation>Le programme écoute sur le port %1, et non sur $PORT. Slipway l’y a suivi.</translation>
    </message>
    <message>
        <source>%1 is reached through Slipway, and is cut off until it runs again.</source>
        <translation>%1 passe par Slipway, et sera coupé jusqu’à son prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>slipway::ClusterSession</name>
    <message>
        <source>A job is being submitted.</source>
        <translation>Une tâche est en cours de soumission.</translation>
    </message>
    <message>
        <source>A cancel has not reached the scheduler yet.</source>
        <translation>Une annulation n’a pas encore atteint l’ordonnanceur.</translation>
    </message>
    <message>
        <source>A hold has not reached the scheduler yet.</source>
        <translation>Une retenue n’a pas encore atteint l’ordonnanceur.</translation>
    </message>
    <message>
        <source>A release has not reached the scheduler yet.</source>
        <translation>Une libération n’a pas encore atteint l’ordonnanceur.</translation>
    </message>
    <message>
        <source>A change has not reached the scheduler yet.</source>
        <translation>Une modification n’a pas encore atteint l’ordonnanceur.</translation>
    </message>
</context>
<context>
    <name>slipway::DraftSender</name>
    <message>
        <source>A project needs a folder of its own on the cluster.</source>
        <translation>Un projet a besoin de son propre dossier sur la grappe.</translation>
    </message>
    <message>
        <source>Name one under Data.</source>
        <translation>Indiquez-en un sous Données.</translation>
    </message>
    <message>
        <source>The job would not run in %1, where its files go.</source>
        <translation>La tâche ne s’exécuterait pas dans %1, où vont ses fichiers.</translation>
    </message>
    <message>
        <source>Take the checker&apos;s fix for the job&apos;s folder.</source>
        <translation>Appliquez la correction du vérificateur au dossier de la tâche.</translation>
    </message>
    <message>
        <source>The transfer was cancelled.</source>
        <translation>Le transfert a été annulé.</translation>
    </message>
</context>
<context>
    <name>slipway::LogFollower</name>
    <message>
        <source>The output appears here when the job starts.</source>
        <translation>La sortie apparaîtra ici au démarrage de la tâche.</translation>
    </message>
    <message>
        <source>The job has not run, so it has no output.</source>
        <translation>La tâche n’a pas été exécutée; elle n’a donc pas de sortie.</translation>
    </message>
    <message>
        <source>%1 does not exist. Its folder may be missing or not writable.</source>
        <translation>%1 n’existe pas. Son dossier est peut-être absent ou protégé en écriture.</translation>
    </message>
    <message>
        <source>Waiting for %1 to appear.</source>
        <translation>En attente de la création de %1.</translation>
    </message>
    <message>
        <source>The job has written nothing here.</source>
        <translation>La tâche n’a rien écrit ici.</translation>
    </message>
</context>
<context>
    <name>slipway::OccupancyFeed</name>
    <message>
        <source>This site&apos;s accounting does not show everyone&apos;s jobs.</source>
        <translation>La comptabilité de ce site ne montre pas les tâches de tous.</translation>
    </message>
    <message>
        <source>From the jobs in the saved accounting.</source>
        <translation>D’après les tâches de la comptabilité enregistrée.</translation>
    </message>
    <message>
        <source>This is what Slipway saw while it was connected.</source>
        <translation>Voici ce que Slipway a vu quand il était connecté.</translation>
    </message>
    <message>
        <source>Reading everyone&apos;s accounting, the latest first…</source>
        <translation>Lecture de la comptabilité de tous, en commençant par la fin…</translation>
    </message>
    <message>
        <source>From everyone&apos;s accounting, which does not say when a node was down.</source>
        <translation>D’après la comptabilité de tous, qui ne dit pas quand un nœud était en panne.</translation>
    </message>
    <message>
        <source>The earlier days are still being simulated…</source>
        <translation>Les jours précédents sont en cours de simulation…</translation>
    </message>
    <message>
        <source>From the simulation.</source>
        <translation>D’après la simulation.</translation>
    </message>
</context>
<context>
    <name>slipway::ResultFetcher</name>
    <message>
        <source>To replace them, choose &quot;Get the results&quot; on the Jobs page.</source>
        <translation>Pour les remplacer, choisissez «&#xa0;Récupérer les résultats&#xa0;» dans la page Tâches.</translation>
    </message>
    <message>
        <source>The results of job %1 have not all arrived.</source>
        <translation>Les résultats de la tâche %1 ne sont pas tous arrivés.</translation>
    </message>
    <message>
        <source>Job %1 has no new results.</source>
        <translation>La tâche %1 n’a pas de nouveaux résultats.</translation>
    </message>
    <message numerus="yes">
        <source>Job %1: %Ln file(s) arrived in %2.</source>
        <translation>
            <numerusform>Tâche %1&#xa0;: %Ln fichier est arrivé dans %2.</numerusform>
            <numerusform>Tâche %1&#xa0;: %Ln fichiers sont arrivés dans %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>These would replace your own files, and were left on the cluster: %1</source>
        <translation>Ces fichiers remplaceraient les vôtres et sont restés sur la grappe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>slipway::TerminalApp</name>
    <message>
        <source>%1 goes on without Slipway, and keeps its allocation.</source>
        <translation>%1 continue sans Slipway, et garde son allocation.</translation>
    </message>
    <message>
        <source>%1 is running, and ends with Slipway.</source>
        <translation>%1 est en cours d’exécution et s’arrête avec Slipway.</translation>
    </message>
    <message>
        <source>The connection was lost, and the program with it.</source>
        <translation>La connexion a été perdue, et le programme avec elle.</translation>
    </message>
    <message>
        <source>On a desktop of its own, it would have gone on.</source>
        <translation>Sur son propre bureau, il aurait continué.</translation>
    </message>
    <message>
        <source>The shell ended while Slipway was not connected to it.</source>
        <translation>Le terminal s’est fermé pendant que Slipway n’y était pas connecté.</translation>
    </message>
    <message>
        <source>The shell is on the login node %1, which this one cannot reach by ssh.</source>
        <translation>Le terminal est sur le nœud de connexion %1, que celui-ci ne peut pas joindre par ssh.</translation>
    </message>
    <message>
        <source>Add that node as a cluster, or open another shell in the job.</source>
        <translation>Ajoutez ce nœud comme grappe, ou ouvrez un autre terminal dans la tâche.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Il s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>The program ended at once, without an error.</source>
        <translation>Le programme s’est terminé aussitôt, sans erreur.</translation>
    </message>
    <message>
        <source>Waiting for the connection. The shell goes on.</source>
        <translation>En attente de la connexion. Le terminal continue.</translation>
    </message>
    <message>
        <source>Running on the login node</source>
        <translation>En cours sur le nœud de connexion</translation>
    </message>
    <message>
        <source>It was left on the login node</source>
        <translation>Laissé sur le nœud de connexion</translation>
    </message>
</context>
<context>
    <name>slipway::Transfer</name>
    <message>
        <source>The connection was closed.</source>
        <translation>La connexion a été fermée.</translation>
    </message>
    <message>
        <source>The transfer was cancelled.</source>
        <translation>Le transfert a été annulé.</translation>
    </message>
</context>
<context>
    <name>slipway::cli::AppConsole</name>
    <message>
        <source>Job %1 is in the queue.</source>
        <translation>La tâche %1 est dans la file.</translation>
    </message>
    <message>
        <source>Job %1 goes on. Return to it with launch --job %1, or end it with cancel.</source>
        <translation>La tâche %1 continue. Revenez-y avec launch --job %1, ou arrêtez-la avec cancel.</translation>
    </message>
    <message>
        <source>--set unprotected=true gives it full access to your desktop.</source>
        <translation>--set unprotected=true lui donne un accès complet à votre bureau.</translation>
    </message>
    <message>
        <source>--set unprotected=true starts it anyway. Other users of the node can then use it as you.</source>
        <translation>--set unprotected=true le lance quand même. Les autres utilisateurs du nœud peuvent alors s’en servir en votre nom.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AboutView</name>
    <message>
        <source>You log in to a login node, which is for editing and submitting. %1 runs your jobs on the compute nodes below.</source>
        <translation>Vous vous connectez à un nœud de connexion, qui sert à éditer et à soumettre. %1 exécute vos tâches sur les nœuds de calcul ci-dessous.</translation>
    </message>
    <message>
        <source>Login: %1</source>
        <translation>Connexion : %1</translation>
    </message>
    <message>
        <source>Node types</source>
        <translation>Types de nœuds</translation>
    </message>
    <message>
        <source>Schedulers do not report CPU models or GPU memory. A profile for this site can give them.</source>
        <translation>Les ordonnanceurs n’indiquent ni le modèle des processeurs ni la mémoire des GPU. Un profil de ce site peut les donner.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>What the simulation assumes</source>
        <translation>Ce que suppose la simulation</translation>
    </message>
    <message>
        <source>About this cluster</source>
        <translation>À propos de cette grappe</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AddClusterDialog</name>
    <message>
        <source>Default: %1</source>
        <translation>Par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Type the name of the cluster&apos;s login node.</source>
        <translation>Tapez le nom du nœud de connexion de la grappe.</translation>
    </message>
    <message>
        <source>Another cluster is named &quot;%1&quot;.</source>
        <translation>Une autre grappe s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Type a different name.</source>
        <translation>Tapez un autre nom.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Choose your private key</source>
        <translation>Choisir votre clé privée</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AllClustersView</name>
    <message>
        <source>Cluster</source>
        <translation>Grappe</translation>
    </message>
    <message>
        <source>Your jobs on all clusters</source>
        <translation>Vos tâches sur toutes les grappes</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>%1 is not connected, so its jobs are not followed.</source>
        <translation>%1 n’est pas connectée; ses tâches ne sont donc pas suivies.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppGallery</name>
    <message>
        <source>Your apps</source>
        <translation>Vos applications</translation>
    </message>
    <message>
        <source>Start an app</source>
        <translation>Lancer une application</translation>
    </message>
    <message>
        <source>Launch again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>Options of</source>
        <translation>Options de</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppView</name>
    <message>
        <source>Try again, unpacking the image</source>
        <translation>Réessayer en décompressant l’image</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Ouvrir dans le navigateur</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>This cluster is simulated, so nothing is executed. To use the program, add a real cluster.</source>
        <translation>Cette grappe est simulée&#xa0;: rien n’est exécuté. Pour utiliser le programme, ajoutez une vraie grappe.</translation>
    </message>
    <message>
        <source>Try again with full access…</source>
        <translation>Réessayer avec l’accès complet…</translation>
    </message>
    <message>
        <source>Start it unprotected…</source>
        <translation>Lancer sans protection…</translation>
    </message>
    <message>
        <source>For another browser. Each link works once.</source>
        <translation>Pour un autre navigateur. Chaque lien ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>Launch again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Attach here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Open VS Code</source>
        <translation>Ouvrir VS Code</translation>
    </message>
    <message>
        <source>Copy the ssh command</source>
        <translation>Copier la commande ssh</translation>
    </message>
    <message>
        <source>Open the desktop</source>
        <translation>Ouvrir le bureau</translation>
    </message>
    <message>
        <source>Copy the password</source>
        <translation>Copier le mot de passe</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Open a shell in this job</source>
        <translation>Ouvrir un terminal dans cette tâche</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Aucun navigateur n’a pu être lancé.</translation>
    </message>
    <message>
        <source>Use Copy the link.</source>
        <translation>Utilisez Copier le lien.</translation>
    </message>
    <message>
        <source>VS Code cannot see this job until your ssh configuration starts with this line:</source>
        <translation>VS Code ne verra cette tâche que si votre configuration ssh commence par cette ligne :</translation>
    </message>
    <message>
        <source>Add one line at the top of %1?</source>
        <translation>Ajouter une ligne au début de %1 ?</translation>
    </message>
    <message>
        <source>It lets VS Code and ssh find your jobs. Nothing else in the file changes, and you are not asked again.</source>
        <translation>Elle permet à VS Code et à ssh de trouver vos tâches. Rien d’autre ne change dans le fichier, et la question ne sera plus posée.</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Ajouter la ligne</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Stop %1? What you have not saved in it is lost.</source>
        <translation>Arrêter %1 ? Ce que vous n’y avez pas enregistré sera perdu.</translation>
    </message>
    <message>
        <source>It was started elsewhere, and its terminal is there.</source>
        <translation>Elle a été lancée ailleurs, et son terminal s’y trouve.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::AppsPage</name>
    <message>
        <source>Check my set-up</source>
        <translation>Vérifier ma configuration</translation>
    </message>
    <message>
        <source>Looking at the cluster&apos;s software…</source>
        <translation>Examen des logiciels de la grappe…</translation>
    </message>
    <message>
        <source>Nothing can be started on saved output</source>
        <translation>Rien ne peut être lancé sur une sortie enregistrée</translation>
    </message>
    <message>
        <source>‹ All apps</source>
        <translation>‹ Toutes les applications</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ArrayStep</name>
    <message>
        <source>Each task finds its own value in: $%1</source>
        <translation>Chaque sous-tâche trouve sa valeur dans&#xa0;: $%1</translation>
    </message>
    <message>
        <source>How often the job runs</source>
        <translation>Combien de fois la tâche s’exécute</translation>
    </message>
    <message>
        <source>Load a CSV file…</source>
        <translation>Charger un fichier CSV…</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>For each number in a range</source>
        <translation>Pour chaque nombre d’une plage</translation>
    </message>
    <message>
        <source>For each value in a list</source>
        <translation>Pour chaque valeur d’une liste</translation>
    </message>
    <message>
        <source>For each row of a table</source>
        <translation>Pour chaque ligne d’un tableau</translation>
    </message>
    <message>
        <source>&amp;Run the job</source>
        <translation>E&amp;xécuter la tâche</translation>
    </message>
    <message>
        <source>Each run is one task of a job array, with its own resources.</source>
        <translation>Chaque exécution est une sous-tâche d’un même vecteur et reçoit ses propres ressources.</translation>
    </message>
    <message>
        <source>Ran&amp;ge</source>
        <translation>&amp;Plage</translation>
    </message>
    <message>
        <source>Such as 1-100, 0-90:10 for every tenth, or 3,7,20.</source>
        <translation>Par exemple 1-100, 0-90:10 pour un pas de dix, ou 3,7,20.</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>Va&amp;leurs</translation>
    </message>
    <message>
        <source>Max c&amp;oncurrent tasks</source>
        <translation>Sous-&amp;tâches simultanées max.</translation>
    </message>
    <message>
        <source>Choose a table of values</source>
        <translation>Choisir un tableau de valeurs</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>A value on each line</source>
        <translation>Une valeur par ligne</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet. The first row names the columns.</source>
        <translation>Collez depuis un tableur. La première ligne nomme les colonnes.</translation>
    </message>
    <message>
        <source>The script is unchanged.</source>
        <translation>Le script est inchangé.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Ro&amp;ws to run</source>
        <translation>Li&amp;gnes à exécuter</translation>
    </message>
    <message>
        <source>Choose the rows to run from 1 to %1.</source>
        <translation>Choisissez les lignes à exécuter entre 1 et %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln ligne.</numerusform>
            <numerusform>%Ln lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>For each combination of lists (a grid)</source>
        <translation>Pour chaque combinaison de listes (une grille)</translation>
    </message>
    <message>
        <source>A name and its values on each line, such as: lr = 0.1, 0.01</source>
        <translation>Un nom et ses valeurs par ligne, par exemple&#xa0;: lr = 0.1, 0.01</translation>
    </message>
</context>
<context>
    <name>slipway::ui::CampaignView</name>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Submit as planned…</source>
        <translation>Soumettre comme prévu…</translation>
    </message>
    <message>
        <source>The steps of the campaign</source>
        <translation>Les étapes de la campagne</translation>
    </message>
    <message>
        <source>The deadline</source>
        <translation>L’échéance</translation>
    </message>
    <message>
        <source>Add a step…</source>
        <translation>Ajouter une étape…</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Sous-tâches</translation>
    </message>
    <message>
        <source>Max concurrent</source>
        <translation>Simultanées max.</translation>
    </message>
    <message>
        <source>Runtime per task</source>
        <translation>Durée par sous-tâche</translation>
    </message>
    <message>
        <source>After step</source>
        <translation>Après l’étape</translation>
    </message>
    <message>
        <source>A campaign is jobs and arrays that follow each other</source>
        <translation>Une campagne est une suite de tâches et de vecteurs</translation>
    </message>
    <message>
        <source>Choose an option for a job and add it. Then set its tasks, concurrency and deadline here.</source>
        <translation>Choisissez une façon d’exécuter une tâche et ajoutez-la. Donnez-lui ensuite ici des sous-tâches, un maximum simultané et une échéance.</translation>
    </message>
    <message>
        <source>Choose a job</source>
        <translation>Choisir une tâche</translation>
    </message>
    <message>
        <source>Connect to the cluster to submit.</source>
        <translation>Connectez-vous à la grappe pour soumettre.</translation>
    </message>
    <message>
        <source>Simulating the queue…</source>
        <translation>Simulation de la suite…</translation>
    </message>
    <message>
        <source>From history</source>
        <translation>D’après l’historique</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChangeJobDialog</name>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Change the job</source>
        <translation>Modifier la tâche</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Change job %1</source>
        <translation>Modifier la tâche %1</translation>
    </message>
    <message>
        <source>Job %1 is no longer waiting.</source>
        <translation>La tâche %1 n’est plus en attente.</translation>
    </message>
    <message>
        <source>Choose jobs…</source>
        <translation>Choisir des tâches…</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>Limite de &amp;temps</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>Max c&amp;oncurrent tasks</source>
        <translation>Sous-&amp;tâches simultanées max.</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Dépendances</translation>
    </message>
    <message>
        <source> per node</source>
        <translation> par nœud</translation>
    </message>
    <message>
        <source> per task</source>
        <translation> par processus</translation>
    </message>
    <message>
        <source>Write the time limit as minutes, as hours:minutes:seconds, or as days-hours.</source>
        <translation>Écrivez la limite de temps en minutes, en heures:minutes:secondes ou en jours-heures.</translation>
    </message>
    <message>
        <source>The time limit becomes %1.</source>
        <translation>La limite de temps devient %1.</translation>
    </message>
    <message>
        <source>This job is not expected to run.</source>
        <translation>Cette tâche ne pourra probablement pas s’exécuter.</translation>
    </message>
    <message>
        <source>A job on another cluster is not checked.</source>
        <translation>Une tâche d’une autre grappe n’est pas vérifiée.</translation>
    </message>
    <message>
        <source>The checker finds nothing that would keep it from running.</source>
        <translation>Le vérificateur ne trouve rien qui l’empêcherait de s’exécuter.</translation>
    </message>
    <message>
        <source>Change it anyway</source>
        <translation>La modifier quand même</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChangeView</name>
    <message>
        <source>The lines that have changed</source>
        <translation>Les lignes modifiées</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Changed from job %1. Nothing has been submitted.</source>
        <translation>Modifié à partir de la tâche %1. Rien n’a été soumis.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChartCanvas</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) overlap here. Zoom in to separate them.</source>
        <translation>
            <numerusform>%Ln tâche se trouve ici. Zoomez pour la distinguer.</numerusform>
            <numerusform>%Ln tâches se trouvent ici. Zoomez pour les distinguer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::ChartPanel</name>
    <message>
        <source>Export the chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Exporter en %1…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClockControls</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The simulated cluster&apos;s time</source>
        <translation>L’heure de la grappe simulée</translation>
    </message>
    <message>
        <source>Speed of the clock</source>
        <translation>Vitesse de l’horloge</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Temps réel</translation>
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
        <translation>En pause&#xa0;: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Skip to when one of your jobs starts or ends</source>
        <translation>Avancer au prochain début ou à la prochaine fin d’une de vos tâches</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterEditor</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Ordonnanceur</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>The profile&apos;s file</source>
        <translation>Le fichier du profil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulaire</translation>
    </message>
    <message>
        <source>Whole profile</source>
        <translation>Profil complet</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>New simulated cluster</source>
        <translation>Nouvelle grappe simulée</translation>
    </message>
    <message>
        <source>Other users&apos; load</source>
        <translation>Charge des autres</translation>
    </message>
    <message>
        <source>Type in the last row to add some. Empty a row to remove it.</source>
        <translation>Écrivez dans la dernière ligne pour en ajouter. Videz une ligne pour la retirer.</translation>
    </message>
    <message>
        <source>The first is the default. ALL stands for every node.</source>
        <translation>La première est celle par défaut. ALL désigne tous les nœuds.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Fermer sans enregistrer vos modifications?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterMap</name>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>These are the nodes of job %1. Show all nodes</source>
        <translation>Voici les nœuds de la tâche %1. Afficher tous les nœuds</translation>
    </message>
    <message>
        <source>No nodes are listed</source>
        <translation>Aucun nœud n’est répertorié</translation>
    </message>
    <message>
        <source>Saved output needs a listing of the nodes beside it. On a real cluster, the site may hide them.</source>
        <translation>Une sortie enregistrée doit être accompagnée d’une liste des nœuds. Sur une grappe réelle, le site peut les masquer.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Clear the search, or choose All nodes.</source>
        <translation>Effacez la recherche ou choisissez Tous les nœuds.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Réservé</translation>
    </message>
    <message>
        <source>≤ the most that its job has left</source>
        <translation>≤ le plus qu’il reste à sa tâche</translation>
    </message>
    <message>
        <source>≤ the most that its job has left, ≈ by earlier runs</source>
        <translation>≤ le plus qu’il reste à sa tâche, ≈ d’après les exécutions passées</translation>
    </message>
    <message>
        <source>Free to you</source>
        <translation>Libres pour vous</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>Alloué</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln node(s)</source>
        <translation>
            <numerusform>%1 : %Ln nœud</numerusform>
            <numerusform>%1 : %Ln nœuds</numerusform>
        </translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Unavailable is what is not allocated, on a node that is closed, has no core or memory left, or is not for your accounts.</source>
        <translation>Indisponible : non alloué, mais sur un nœud fermé, sans cœur ou mémoire restants, ou interdit à vos comptes.</translation>
    </message>
    <message>
        <source>Busy (measured)</source>
        <translation>Occupé (mesuré)</translation>
    </message>
    <message>
        <source>Bars of a large cell: cores, memory, GPUs</source>
        <translation>Barres d’une grande case&#xa0;: cœurs, mémoire, GPU</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ClusterPage</name>
    <message>
        <source>Free cores</source>
        <translation>Cœurs libres</translation>
    </message>
    <message>
        <source>Free memory</source>
        <translation>Mémoire libre</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>GPU libres</translation>
    </message>
    <message>
        <source>Running jobs</source>
        <translation>Tâches en cours</translation>
    </message>
    <message>
        <source>Waiting jobs</source>
        <translation>Tâches en attente</translation>
    </message>
    <message>
        <source>none listed</source>
        <translation>aucun répertorié</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>%1 of them yours</source>
        <translation>dont %1 à vous</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulée)</translation>
    </message>
    <message>
        <source>Export the map as a picture</source>
        <translation>Exporter la carte en image</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ContainerControl</name>
    <message>
        <source>Run in a container</source>
        <translation>Exécuter dans un conteneur</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Autres options</translation>
    </message>
    <message>
        <source>A .sif file, a sandbox, or docker://…</source>
        <translation>Un fichier .sif, un sandbox, ou docker://…</translation>
    </message>
    <message>
        <source>NAME=value, OTHER=$HOME</source>
        <translation>NOM=valeur, AUTRE=$HOME</translation>
    </message>
    <message>
        <source>Inspect…</source>
        <translation>Inspecter…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Folders to bind</source>
        <translation>Dossiers à monter</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>An image or a folder that takes its changes</source>
        <translation>Une image ou un dossier qui reçoit ses modifications</translation>
    </message>
    <message>
        <source>Options for Apptainer or Singularity</source>
        <translation>Options d’Apptainer ou de Singularity</translation>
    </message>
    <message>
        <source>Download cache</source>
        <translation>Cache de téléchargement</translation>
    </message>
    <message>
        <source>In scratch, or else in your home folder</source>
        <translation>Dans scratch, ou sinon dans votre dossier personnel</translation>
    </message>
    <message>
        <source>Clean environment</source>
        <translation>Environnement vierge</translation>
    </message>
    <message>
        <source>Unpack the image first</source>
        <translation>Décompresser d’abord l’image</translation>
    </message>
    <message>
        <source>What the image says of itself</source>
        <translation>Ce que l’image dit d’elle-même</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ConversionDialog</name>
    <message>
        <source>The scheduler to convert for</source>
        <translation>L’ordonnanceur cible</translation>
    </message>
    <message>
        <source>The original script</source>
        <translation>Le script actuel</translation>
    </message>
    <message>
        <source>The converted script</source>
        <translation>Le script converti</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Use the converted script</source>
        <translation>Utiliser le script converti</translation>
    </message>
    <message>
        <source>Convert the script</source>
        <translation>Convertir le script</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Save the converted script</source>
        <translation>Enregistrer le script converti</translation>
    </message>
    <message>
        <source>As written, for %1</source>
        <translation>Original, pour %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Choose a scheduler other than the script&apos;s own.</source>
        <translation>Choisissez un autre ordonnanceur que celui du script.</translation>
    </message>
    <message>
        <source>Everything is carried over.</source>
        <translation>Tout a été transposé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) could not be carried over exactly, and are left as comments.</source>
        <translation>
            <numerusform>%Ln élément n’a pas pu être transposé exactement et reste en commentaire.</numerusform>
            <numerusform>%Ln éléments n’ont pas pu être transposés exactement et restent en commentaire.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::DataStep</name>
    <message>
        <source>The &amp;job&apos;s folder on the cluster</source>
        <translation>D&amp;ossier de la tâche sur la grappe</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Votre dossier personnel</translation>
    </message>
    <message>
        <source>The job&apos;s working folder, where its output is written. It is created if it does not exist.</source>
        <translation>La tâche démarre ici et y écrit sa sortie. Le dossier est créé au besoin.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>&amp;Upload from this computer</source>
        <translation>&amp;Téléverser depuis cet ordinateur</translation>
    </message>
    <message>
        <source>Choose files to upload</source>
        <translation>Choisir les fichiers à téléverser</translation>
    </message>
    <message>
        <source>Choose a folder to upload</source>
        <translation>Choisir un dossier à téléverser</translation>
    </message>
    <message>
        <source>Run on the node&apos;s own disk, in $TMPDIR</source>
        <translation>Exécuter sur le disque du nœud, dans $TMPDIR</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source> s before the limit</source>
        <translation> s avant la limite</translation>
    </message>
    <message>
        <source>Sta&amp;ging</source>
        <translation>Stockage &amp;local</translation>
    </message>
    <message>
        <source>Quicker for a job that reads or writes its files many times. Results come back even if it fails.</source>
        <translation>Plus rapide pour une tâche qui lit ou écrit souvent ses fichiers. Les résultats reviennent même si elle échoue.</translation>
    </message>
    <message>
        <source>Copy &amp;in</source>
        <translation>&amp;Copier sur le nœud</translation>
    </message>
    <message>
        <source>A file or folder on each line, the program included. The job sees only these.</source>
        <translation>Un fichier ou dossier par ligne, y compris le programme. La tâche ne voit que ceux-là.</translation>
    </message>
    <message>
        <source>Copy new files &amp;back to</source>
        <translation>&amp;Rapatrier les nouveaux fichiers dans</translation>
    </message>
    <message>
        <source>Time reserved for cop&amp;ying results</source>
        <translation>Temps réservé à la &amp;copie des résultats</translation>
    </message>
    <message>
        <source>They go into the job&apos;s folder when you submit. Slipway asks before it replaces a file.</source>
        <translation>Ils sont placés dans le dossier de la tâche à la soumission. Slipway demande avant de remplacer un fichier.</translation>
    </message>
    <message>
        <source>Each task of an array gets a folder in it.</source>
        <translation>Chaque sous-tâche d’un vecteur y reçoit un dossier.</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Get the results when the job ends</source>
        <translation>Récupérer les résultats à la fin de la tâche</translation>
    </message>
    <message>
        <source>Submit sends what has changed in it, and the results can come back to it.</source>
        <translation>Soumettre envoie ce qui y a changé, et les résultats peuvent y revenir.</translation>
    </message>
    <message>
        <source>A project needs a folder of its own on the cluster.</source>
        <translation>Un projet a besoin de son propre dossier sur la grappe.</translation>
    </message>
    <message>
        <source>Submit sends what has changed in it to %1, except .git and what .gitignore names.</source>
        <translation>Soumettre envoie ce qui y a changé vers %1, sauf .git et ce que nomme .gitignore.</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>Choisir le dossier du projet</translation>
    </message>
    <message>
        <source>Project folder on this computer</source>
        <translation>Dossier du projet sur cet ordinateur</translation>
    </message>
</context>
<context>
    <name>slipway::ui::DependencyDialog</name>
    <message>
        <source>Dependencies</source>
        <translation>Dépendances</translation>
    </message>
    <message>
        <source>have succeeded</source>
        <translation>ont réussi</translation>
    </message>
    <message>
        <source>have ended in any way</source>
        <translation>ont pris fin, peu importe l’issue</translation>
    </message>
    <message>
        <source>have failed</source>
        <translation>ont échoué</translation>
    </message>
    <message>
        <source>have started</source>
        <translation>ont démarré</translation>
    </message>
    <message>
        <source>&amp;Start when they</source>
        <translation>Dé&amp;marrer quand elles</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add dependencies</source>
        <translation>Ajouter les dépendances</translation>
    </message>
    <message>
        <source>Select the jobs to wait for</source>
        <translation>Sélectionnez les tâches à attendre</translation>
    </message>
    <message>
        <source>You have no jobs to wait for</source>
        <translation>Vous n’avez aucune tâche à attendre</translation>
    </message>
    <message>
        <source>After job %1 starts</source>
        <translation>Après le démarrage de la tâche %1</translation>
    </message>
    <message>
        <source>After job %1 succeeds</source>
        <translation>Après la réussite de la tâche %1</translation>
    </message>
    <message>
        <source>After job %1 fails</source>
        <translation>Après l’échec de la tâche %1</translation>
    </message>
    <message>
        <source>After job %1 ends</source>
        <translation>Après la fin de la tâche %1</translation>
    </message>
    <message>
        <source>After your other jobs of this name end</source>
        <translation>Après la fin de vos autres tâches de ce nom</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FileModel</name>
    <message>
        <source>%1 (link)</source>
        <translation>%1 (lien)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modifié</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FilesPage</name>
    <message>
        <source>&amp;Upload</source>
        <translation>&amp;Téléverser</translation>
    </message>
    <message>
        <source>&amp;Download…</source>
        <translation>Télé&amp;charger…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>S&amp;upprimer…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Personnel</translation>
    </message>
    <message>
        <source>&amp;Scratch</source>
        <translation>&amp;Scratch</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Refresh the list</source>
        <translation>Actualiser le dossier</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Fichiers…</translation>
    </message>
    <message>
        <source>Choose files to upload</source>
        <translation>Choisir les fichiers à téléverser</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Un dossier…</translation>
    </message>
    <message>
        <source>Choose a folder to upload</source>
        <translation>Choisir un dossier à téléverser</translation>
    </message>
    <message>
        <source>Download into</source>
        <translation>Télécharger dans</translation>
    </message>
    <message>
        <source>New f&amp;older…</source>
        <translation>Créer d&amp;ossier…</translation>
    </message>
    <message>
        <source>New f&amp;ile…</source>
        <translation>Créer fic&amp;hier…</translation>
    </message>
    <message>
        <source>The new folder&apos;s name</source>
        <translation>Nom du nouveau dossier</translation>
    </message>
    <message>
        <source>The new file&apos;s name</source>
        <translation>Nom du nouveau fichier</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Delete these permanently, with all their contents?</source>
        <translation>Supprimer définitivement ces éléments et tout leur contenu?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Hidden files</source>
        <translation>Fichiers cachés</translation>
    </message>
    <message>
        <source>These are left out, because their names are not UTF-8:</source>
        <translation>Ces éléments sont omis, car leur nom n’est pas en UTF-8&#xa0;:</translation>
    </message>
    <message>
        <source>Your quota: %1 of %2 used</source>
        <translation>Votre quota&#xa0;: %1 utilisés sur %2</translation>
    </message>
    <message>
        <source>%1 free on the disk</source>
        <translation>%1 libres sur le disque</translation>
    </message>
    <message>
        <source>Listing your files…</source>
        <translation>Chargement de vos fichiers…</translation>
    </message>
    <message>
        <source>This folder is empty</source>
        <translation>Ce dossier est vide</translation>
    </message>
    <message>
        <source>Drop files here to upload them.</source>
        <translation>Déposez des fichiers ici pour les téléverser.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>The transfer is complete.</source>
        <translation>Le transfert est terminé.</translation>
    </message>
    <message>
        <source>Files are being changed.</source>
        <translation>Des fichiers sont en cours de modification.</translation>
    </message>
    <message>
        <source>Files that had arrived whole are kept.</source>
        <translation>Les fichiers arrivés au complet sont conservés.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln file(s), and copied the rest.</source>
        <translation>
            <numerusform>%Ln fichier ignoré; le reste a été copié.</numerusform>
            <numerusform>%Ln fichiers ignorés; le reste a été copié.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved output has no files</source>
        <translation>Une sortie enregistrée n’a pas de fichiers</translation>
    </message>
    <message>
        <source>Choose a cluster above, or add one.</source>
        <translation>Choisissez une grappe ci-dessus, ou ajoutez-en une.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FilterBar</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>A name, or a job&apos;s id and Enter</source>
        <translation>Un nom, ou un ID puis Entrée</translation>
    </message>
    <message>
        <source>Counted back from the latest job.</source>
        <translation>Calculée à partir de la tâche la plus récente.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>12 derniers mois</translation>
    </message>
    <message>
        <source>Last 90 days</source>
        <translation>90 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Between dates</source>
        <translation>Entre deux dates</translation>
    </message>
    <message>
        <source>All users</source>
        <translation>Tous les utilisateurs</translation>
    </message>
    <message>
        <source>All accounts</source>
        <translation>Tous les comptes</translation>
    </message>
    <message>
        <source>All partitions</source>
        <translation>Toutes les partitions</translation>
    </message>
    <message>
        <source>All job names</source>
        <translation>Tous les noms</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Non indiqué</translation>
    </message>
</context>
<context>
    <name>slipway::ui::FindingList</name>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more are marked in the margin.</source>
        <translation>
            <numerusform>%Ln autre est signalé dans la marge.</numerusform>
            <numerusform>%Ln autres sont signalés dans la marge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ForecastFigures</name>
    <message>
        <source>How sure is this?</source>
        <translation>Est-ce sûr&#xa0;?</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Début dans</translation>
    </message>
    <message>
        <source>Ends in</source>
        <translation>Fin dans</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ForecastLine</name>
    <message>
        <source>Find a faster way</source>
        <translation>Trouver plus rapide</translation>
    </message>
    <message>
        <source>Forecasting its start…</source>
        <translation>Calcul du moment de démarrage…</translation>
    </message>
    <message>
        <source>There is no forecast: %1</source>
        <translation>Aucune prévision&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::GpuHeatmap</name>
    <message>
        <source>Allocation of GPUs</source>
        <translation>Allocation des GPU</translation>
    </message>
    <message>
        <source>at least %L1 of %L2 free now</source>
        <translation>libres&#xa0;: au moins %L1 sur %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 free now</source>
        <translation>libres&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>MIG slices, framed by card</source>
        <translation>tranches MIG, encadrées par carte</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>tâche %1</translation>
    </message>
    <message>
        <source>likely to end %1</source>
        <translation>fin probable %1</translation>
    </message>
    <message>
        <source>ends by %1</source>
        <translation>fin au plus tard %1</translation>
    </message>
    <message>
        <source>next in %1, on %2 (%3)</source>
        <translation>prochain dans %1, sur %2 (%3)</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryBar</name>
    <message>
        <source>Sync</source>
        <translation>Synchroniser</translation>
    </message>
    <message>
        <source>Whose history is shown</source>
        <translation>Historique affiché</translation>
    </message>
    <message>
        <source>Read the cluster&apos;s accounting now.</source>
        <translation>Lire la comptabilité de la grappe maintenant.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Read a year further back</source>
        <translation>Remonter d’un an de plus</translation>
    </message>
    <message>
        <source>Import saved accounting or an SWF log…</source>
        <translation>Importer une comptabilité ou un journal SWF…</translation>
    </message>
    <message>
        <source>Delete history…</source>
        <translation>Supprimer l’historique…</translation>
    </message>
    <message>
        <source>Delete the history of %1 from this computer? Memory samples cannot be recovered.</source>
        <translation>Supprimer l’historique de %1 de cet ordinateur? Les échantillons de mémoire ne pourront pas être récupérés.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>Importing · %Ln job(s) read</source>
        <translation>
            <numerusform>Importation · %Ln tâche lue</numerusform>
            <numerusform>Importation · %Ln tâches lues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln job(s).</source>
        <translation>
            <numerusform>%Ln tâche importée.</numerusform>
            <numerusform>%Ln tâches importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>That file lists no job that has run.</source>
        <translation>Ce fichier ne contient aucune tâche exécutée.</translation>
    </message>
    <message>
        <source>Import saved accounting or an SWF log</source>
        <translation>Importer une comptabilité ou un journal SWF</translation>
    </message>
    <message>
        <source>Reading accounting…</source>
        <translation>Lecture de la comptabilité…</translation>
    </message>
    <message>
        <source>Not connected, so this is what was stored.</source>
        <translation>Non connecté; voici les données enregistrées.</translation>
    </message>
    <message>
        <source>PDF report…</source>
        <translation>Rapport PDF…</translation>
    </message>
    <message>
        <source>CSV of jobs…</source>
        <translation>CSV des tâches…</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulée)</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryExport</name>
    <message>
        <source>Jobs on %1</source>
        <translation>Tâches sur %1</translation>
    </message>
    <message>
        <source>Most memory left unused, %1</source>
        <translation>Le plus de mémoire inutilisée, %1</translation>
    </message>
    <message>
        <source>The most wasteful jobs</source>
        <translation>Les tâches qui gaspillent le plus</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryPage</name>
    <message>
        <source>Measure</source>
        <translation>Ce qui est additionné</translation>
    </message>
    <message>
        <source>Core-hours</source>
        <translation>Cœurs-heures</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-heures</translation>
    </message>
    <message>
        <source>Unused GiB-hours</source>
        <translation>Gio-heures inutilisés</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Par partition</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Par compte</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Attentes</translation>
    </message>
    <message>
        <source>By job name</source>
        <translation>Par nom de tâche</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Lecture de l’historique…</translation>
    </message>
    <message>
        <source>No past jobs here yet</source>
        <translation>Aucune tâche passée pour l’instant</translation>
    </message>
    <message>
        <source>Once a job of yours has run, this page shows what it asked for and what it used.</source>
        <translation>Dès qu’une de vos tâches aura été exécutée, cette page montrera ce qu’elle a demandé et utilisé.</translation>
    </message>
    <message>
        <source>Import saved accounting…</source>
        <translation>Importer une comptabilité…</translation>
    </message>
    <message>
        <source>Percent of all cores</source>
        <translation>Pourcentage de tous les cœurs</translation>
    </message>
    <message>
        <source>Percent of all GPUs</source>
        <translation>Pourcentage de tous les GPU</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Par utilisateur</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Dans le temps</translation>
    </message>
    <message>
        <source>Selected on the chart</source>
        <translation>Sélection du graphique</translation>
    </message>
    <message>
        <source>Export the jobs on view</source>
        <translation>Exporter les tâches affichées</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Gaspillage</translation>
    </message>
    <message>
        <source>Those that left most unused come first.</source>
        <translation>Celles qui ont laissé le plus de mémoire inutilisée viennent en premier.</translation>
    </message>
    <message>
        <source>Drag over jobs to select them.</source>
        <translation>Faites glisser pour sélectionner des tâches.</translation>
    </message>
    <message>
        <source>When should I submit?</source>
        <translation>Quand soumettre&#xa0;?</translation>
    </message>
    <message>
        <source>This history has no job with the id %1.</source>
        <translation>Cet historique n’a aucune tâche d’identifiant %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::HistoryTiles</name>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Mémoire utilisée</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU utilisé</translation>
    </message>
    <message>
        <source>Time used</source>
        <translation>Temps utilisé</translation>
    </message>
    <message>
        <source>Memory left unused</source>
        <translation>Mémoire inutilisée</translation>
    </message>
    <message>
        <source>out of memory: %L1</source>
        <translation>sans mémoire&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>of the request</source>
        <translation>de la demande</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>aucune mesure</translation>
    </message>
    <message>
        <source>Based on %L1 jobs with both request and usage recorded, weighted by request.</source>
        <translation>Sur les tâches dont les deux valeurs sont connues&#xa0;: %L1. Chacune est pondérée selon ce qu’elle a réservé.</translation>
    </message>
    <message>
        <source>GiB-hours</source>
        <translation>Gio-heures</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ImageDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 pixels</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobActions</name>
    <message>
        <source>Fix and resubmit…</source>
        <translation>Corriger et resoumettre…</translation>
    </message>
    <message>
        <source>Get the results</source>
        <translation>Récupérer les résultats</translation>
    </message>
    <message>
        <source>Compare the tasks…</source>
        <translation>Comparer les sous-tâches…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Chart its memory</source>
        <translation>Tracer sa mémoire</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ouvrir son dossier</translation>
    </message>
    <message>
        <source>Show nodes</source>
        <translation>Voir les nœuds</translation>
    </message>
    <message>
        <source>Copy a report…</source>
        <translation>Copier un rapport…</translation>
    </message>
    <message>
        <source>Run the failed tasks again (%1)…</source>
        <translation>Relancer les échecs (%1)…</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Relancer…</translation>
    </message>
    <message>
        <source>Cancel task %1</source>
        <translation>Annuler la sous-tâche %1</translation>
    </message>
    <message>
        <source>Cancel task %1? That cannot be undone.</source>
        <translation>Annuler la sous-tâche %1? C’est irréversible.</translation>
    </message>
    <message>
        <source>Cancel the task</source>
        <translation>Annuler la sous-tâche</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Open a shell in it</source>
        <translation>Y ouvrir un terminal</translation>
    </message>
    <message>
        <source>A shell with X11</source>
        <translation>Terminal avec X11</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobDetails</name>
    <message>
        <source>No job selected</source>
        <translation>Aucune tâche sélectionnée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln nœud</numerusform>
            <numerusform>%Ln nœuds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln processus</numerusform>
            <numerusform>%Ln processus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln cœur</numerusform>
            <numerusform>%Ln cœurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1, code de sortie %2</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Soumise</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Démarrée</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Mémoire de pointe</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Reservation</source>
        <translation>Réservation</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Redémarrages</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentatives</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobForecast</name>
    <message>
        <source>The scheduler&apos;s own estimate is %1.</source>
        <translation>Estimation de l’ordonnanceur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scheduler gives no estimate.</source>
        <translation>L’ordonnanceur ne donne aucune estimation.</translation>
    </message>
    <message>
        <source>Forecast its start</source>
        <translation>Prévoir son démarrage</translation>
    </message>
    <message>
        <source>Forecasting its start…</source>
        <translation>Calcul du moment de démarrage…</translation>
    </message>
    <message>
        <source>The queue is very long, so a forecast is made only when you ask.</source>
        <translation>La file est très longue&#xa0;: la prévision n’est faite qu’à votre demande.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobModel</name>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobTabs</name>
    <message>
        <source>Measure again</source>
        <translation>Mesurer de nouveau</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Écoulé</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Mémoire de pointe</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nœud</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Mémoire utilisée</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Jobs ahead</source>
        <translation>Tâches devant</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>Activité GPU</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Select a job to see its output.</source>
        <translation>Sélectionnez une tâche pour voir sa sortie.</translation>
    </message>
    <message>
        <source>Jobs&apos; output is not part of what was saved.</source>
        <translation>La sortie des tâches ne fait pas partie des données enregistrées.</translation>
    </message>
    <message>
        <source>Only the output of your own jobs is shown.</source>
        <translation>Seule la sortie de vos propres tâches est affichée.</translation>
    </message>
    <message>
        <source>No pending job that you can see is ahead of it in the queue.</source>
        <translation>Aucune tâche en attente visible ne la précède dans la file.</translation>
    </message>
    <message>
        <source>Waiting jobs that come before it in %1: %L2.</source>
        <translation>Tâches en attente qui la précèdent dans %1&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>%1, signal %2</source>
        <translation>%1, signal %2</translation>
    </message>
    <message>
        <source>%1, exit code %2</source>
        <translation>%1, code de sortie %2</translation>
    </message>
    <message>
        <source>The first %1 of %L2 steps.</source>
        <translation>Les %1 premières étapes sur %L2.</translation>
    </message>
    <message>
        <source>No steps are recorded. They come from a real cluster&apos;s accounting.</source>
        <translation>Aucune étape n’est enregistrée. Elles proviennent de la comptabilité d’une grappe réelle.</translation>
    </message>
    <message>
        <source>Fetching the script…</source>
        <translation>Récupération du script…</translation>
    </message>
    <message>
        <source>The script is not kept here.</source>
        <translation>Le script n’est pas conservé ici.</translation>
    </message>
    <message>
        <source>Running nvidia-smi inside the job…</source>
        <translation>Exécution de nvidia-smi dans la tâche…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Non indiqué</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Measured by nvidia-smi inside the job at %1.</source>
        <translation>Mesuré par nvidia-smi dans la tâche (%1).</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Nothing has been measured of this job yet.</source>
        <translation>Rien n’a encore été mesuré pour cette tâche.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::JobsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Les miennes</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Retenir</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>Annuler la tâche</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Job %1 was submitted</source>
        <translation>La tâche %1 a été soumise</translation>
    </message>
    <message>
        <source>It appears here at the next refresh.</source>
        <translation>Elle apparaîtra ici à la prochaine actualisation.</translation>
    </message>
    <message>
        <source>No job matches the filter</source>
        <translation>Aucune tâche ne correspond au filtre</translation>
    </message>
    <message>
        <source>Clear it to see them all.</source>
        <translation>Effacez-le pour toutes les voir.</translation>
    </message>
    <message>
        <source>You have no jobs here yet</source>
        <translation>Vous n’avez pas encore de tâches ici</translation>
    </message>
    <message>
        <source>There are no jobs</source>
        <translation>Il n’y a aucune tâche</translation>
    </message>
    <message>
        <source>Submit one and watch it run, or choose Everyone&apos;s to see the whole queue.</source>
        <translation>Soumettez-en une et suivez son exécution, ou choisissez Toutes pour voir toute la file d’attente.</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Nouvelle tâche</translation>
    </message>
    <message>
        <source>Export the jobs in the table</source>
        <translation>Exporter les tâches du tableau</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message numerus="yes">
        <source>Cancel these %Ln job(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Annuler %Ln tâche? Cette action est irréversible.</numerusform>
            <numerusform>Annuler ces %Ln tâches? Cette action est irréversible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold these %Ln job(s)?</source>
        <translation>
            <numerusform>Retenir %Ln tâche?</numerusform>
            <numerusform>Retenir ces %Ln tâches?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Release these %Ln job(s)?</source>
        <translation>
            <numerusform>Libérer %Ln tâche?</numerusform>
            <numerusform>Libérer ces %Ln tâches?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel the jobs</source>
        <translation>Annuler les tâches</translation>
    </message>
    <message>
        <source>Hold them</source>
        <translation>Les retenir</translation>
    </message>
    <message>
        <source>Release them</source>
        <translation>Les libérer</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Cancel job %1? That cannot be undone.</source>
        <translation>Annuler la tâche %1? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Cancel the job</source>
        <translation>Annuler la tâche</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anciennes</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Toutes les grappes</translation>
    </message>
    <message>
        <source>All clusters (%L1 offline)</source>
        <translation>Grappes (%L1 hors ligne)</translation>
    </message>
    <message numerus="yes">
        <source>Delete what this computer keeps of %Ln job(s), with the scripts? Nothing on the cluster is deleted.</source>
        <translation>
            <numerusform>Supprimer ce que cet ordinateur conserve de %Ln tâche, avec son script? Rien n’est supprimé sur la grappe.</numerusform>
            <numerusform>Supprimer ce que cet ordinateur conserve de %Ln tâches, avec leurs scripts? Rien n’est supprimé sur la grappe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Your jobs that this computer has kept</source>
        <translation>Vos tâches que cet ordinateur a conservées</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LaunchForm</name>
    <message>
        <source>&amp;Launch</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>The command</source>
        <translation>La commande</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Optional, to tell it from others</source>
        <translation>Facultatif, pour la distinguer des autres</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Votre dossier personnel</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>Démarrer dans</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>With X11, for graphical programs</source>
        <translation>Avec X11, pour les programmes graphiques</translation>
    </message>
    <message>
        <source>On a desktop that outlasts the connection</source>
        <translation>Sur un bureau qui survit à la connexion</translation>
    </message>
    <message>
        <source>It needs a VNC server or Xpra on the node or in the image, and a viewer on this computer.</source>
        <translation>Il faut un serveur VNC ou Xpra sur le nœud ou dans l’image, et un client sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Enregistrer un préréglage…</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Supprimer le préréglage</translation>
    </message>
    <message>
        <source>The preset&apos;s name</source>
        <translation>Nom du préréglage</translation>
    </message>
    <message>
        <source>Full access to this desktop</source>
        <translation>Accès complet à ce bureau</translation>
    </message>
    <message>
        <source>No private network</source>
        <translation>Sans réseau privé</translation>
    </message>
    <message>
        <source>For a program that does not work without it.</source>
        <translation>Pour un programme qui ne fonctionne pas sans.</translation>
    </message>
    <message>
        <source>For a program that needs the internet or the cluster.</source>
        <translation>Pour un programme qui a besoin d’Internet ou de la grappe.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LeftoverMenu</name>
    <message>
        <source>Last changed %1</source>
        <translation>Dernière modification&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LimitsPage</name>
    <message>
        <source>No limits on users or accounts are known here</source>
        <translation>Aucune limite d’utilisateur ou de compte n’est connue ici</translation>
    </message>
    <message>
        <source>What a job may ask for</source>
        <translation>Ce qu’une tâche peut demander</translation>
    </message>
    <message>
        <source>Who in your group holds what</source>
        <translation>Qui occupe quoi dans votre groupe</translation>
    </message>
    <message>
        <source>What makes up your priority</source>
        <translation>Ce qui compose votre priorité</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Réservations</translation>
    </message>
    <message>
        <source>Your limits and your group&apos;s</source>
        <translation>Vos limites et celles de votre groupe</translation>
    </message>
    <message>
        <source>Hidden, or not readable at present: %1.</source>
        <translation>Masqué, ou illisible en ce moment&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Slipway does not guess at these. A job may still be held by a limit that is not shown.</source>
        <translation>Slipway ne les devine pas. Une tâche peut donc être retenue par une limite qui n’est pas affichée.</translation>
    </message>
    <message>
        <source>What each partition allows</source>
        <translation>Ce que permet chaque partition</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Préemption</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LoadChart</name>
    <message>
        <source>Load and queue length over time</source>
        <translation>Charge et longueur de la file au fil du temps</translation>
    </message>
    <message>
        <source>Allocated cores</source>
        <translation>Cœurs alloués</translation>
    </message>
    <message>
        <source>Allocated GPUs</source>
        <translation>GPU alloués</translation>
    </message>
    <message>
        <source>Jobs waiting (right)</source>
        <translation>En attente (à droite)</translation>
    </message>
    <message>
        <source>Cores allocated: %1%</source>
        <translation>Cœurs alloués&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>GPUs allocated: %1%</source>
        <translation>GPU alloués&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Jobs waiting: %L1</source>
        <translation>Tâches en attente&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::LogView</name>
    <message>
        <source>Search the whole file</source>
        <translation>Chercher partout</translation>
    </message>
    <message>
        <source>Back to the end</source>
        <translation>Revenir à la fin</translation>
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
        <translation>Fichier à afficher</translation>
    </message>
    <message>
        <source>The job&apos;s output</source>
        <translation>La sortie de la tâche</translation>
    </message>
    <message>
        <source>The previous match, or an earlier part</source>
        <translation>Résultat précédent ou partie précédente</translation>
    </message>
    <message>
        <source>The next match, or a later part</source>
        <translation>Résultat suivant ou partie suivante</translation>
    </message>
    <message>
        <source>Looking for the output…</source>
        <translation>Recherche de la sortie…</translation>
    </message>
    <message>
        <source>%1, after the first %2</source>
        <translation>%1, après les premiers %2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in this file.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas dans ce fichier.</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translation>à %1 sur %2</translation>
    </message>
    <message>
        <source>the first %L1</source>
        <translation>les %L1 premiers</translation>
    </message>
    <message>
        <source>Match %1 of %2, %3</source>
        <translation>Résultat %1 sur %2, %3</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MainWindow</name>
    <message>
        <source>The language changes when you next start Slipway.</source>
        <translation>La langue changera au prochain démarrage de Slipway.</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>Nouvelle tentative…</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grappe</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Nouvelle tâche</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>Planificateur</translation>
    </message>
    <message>
        <source>Apps</source>
        <translation>Applications</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Since Slipway last polled %1</source>
        <translation>Depuis la dernière consultation de %1 par Slipway</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>You can choose another cluster above at any time.</source>
        <translation>Vous pouvez choisir une autre grappe ci-dessus en tout temps.</translation>
    </message>
    <message>
        <source>Slipway keeps trying.</source>
        <translation>Slipway continue d’essayer.</translation>
    </message>
    <message>
        <source>Refresh to try again.</source>
        <translation>Actualisez pour réessayer.</translation>
    </message>
    <message>
        <source>This is the last data received.</source>
        <translation>Vous voyez les dernières données reçues de la grappe.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) could not be read</source>
        <translation>
            <numerusform>%Ln enregistrement n’a pas pu être lu</numerusform>
            <numerusform>%Ln enregistrements n’ont pas pu être lus</numerusform>
        </translation>
    </message>
    <message>
        <source>Quit, and lose this work?</source>
        <translation>Quitter et perdre ce travail?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This site does not let users list its nodes or partitions.</source>
        <translation>Ce site ne permet pas aux utilisateurs de lister ses nœuds ou ses partitions.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ManualWindow</name>
    <message>
        <source>Slipway&apos;s manual</source>
        <translation>Manuel de Slipway</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MapBar</name>
    <message>
        <source>Which resource is shown</source>
        <translation>La ressource affichée</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>How nodes are grouped</source>
        <translation>Regroupement des nœuds</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Par partition</translation>
    </message>
    <message>
        <source>By feature</source>
        <translation>Par attribut</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Which nodes are shown</source>
        <translation>Nœuds affichés</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Tous les nœuds</translation>
    </message>
    <message>
        <source>Cores free</source>
        <translation>Cœurs libres</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>GPU libres</translation>
    </message>
    <message>
        <source>With your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Drained, down</source>
        <translation>Retirés, en panne</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Dans le temps</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Export the map as a picture</source>
        <translation>Exporter la carte en image</translation>
    </message>
    <message>
        <source>By queue</source>
        <translation>Par file</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MatchMap</name>
    <message>
        <source>Nodes that match the request</source>
        <translation>Nœuds compatibles avec la demande</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Incompatible</translation>
    </message>
    <message>
        <source>Matches, but is busy</source>
        <translation>Compatible, mais sans place</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>Place disponible</translation>
    </message>
</context>
<context>
    <name>slipway::ui::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New job</source>
        <translation>&amp;Nouvelle tâche</translation>
    </message>
    <message>
        <source>&amp;Open a script…</source>
        <translation>&amp;Ouvrir un script…</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Ouvrir un script de tâche</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Ann&amp;uler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cou&amp;per</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;ller</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>Appar&amp;ence</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Selon le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Notify me about my jobs</source>
        <translation>M’a&amp;viser au sujet de mes tâches</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;About Slipway</source>
        <translation>À propos de &amp;Slipway</translation>
    </message>
    <message>
        <source>About Slipway</source>
        <translation>À propos de Slipway</translation>
    </message>
    <message>
        <source>Submit and watch jobs on a batch cluster, real or simulated.</source>
        <translation>Soumettez et suivez des tâches sur une grappe de calcul, réelle ou simulée.</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3. It runs on Qt %1.</source>
        <translation>Logiciel libre sous licence GNU GPL, version 3. Il fonctionne avec Qt %1.</translation>
    </message>
    <message>
        <source>The French and Polish texts are model-translated.</source>
        <translation>Les textes français et polonais ont été traduits par un modèle de langage.</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>Copier les &amp;diagnostics</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ModulePicker</name>
    <message>
        <source>Search the modules</source>
        <translation>Rechercher un module</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>No listed module matches. To load one anyway, type its full name and press Enter.</source>
        <translation>Aucun module listé ne correspond. Pour en charger un quand même, tapez son nom complet puis Entrée.</translation>
    </message>
    <message>
        <source>The first %1 of %L2 are shown.</source>
        <translation>Les %1 premiers sur %L2 sont affichés.</translation>
    </message>
    <message>
        <source>These are the modules that the site&apos;s guide names.</source>
        <translation>Voici les modules mentionnés dans le guide du site.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodeHeatmap</name>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Cores allocated: %1</source>
        <translation>Cœurs alloués&#xa0;: %1</translation>
    </message>
    <message>
        <source>Measured load: %1</source>
        <translation>Charge mesurée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Memory allocated: %1</source>
        <translation>Mémoire allouée&#xa0;: %1</translation>
    </message>
    <message>
        <source>GPUs allocated: %1</source>
        <translation>GPU alloués&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) free</source>
        <translation>
            <numerusform>%Ln cœur libre</numerusform>
            <numerusform>%Ln cœurs libres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::NodePanel</name>
    <message>
        <source>Drained by you</source>
        <translation>Retiré par vous</translation>
    </message>
    <message>
        <source>Failed by you</source>
        <translation>Mis en panne par vous</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Accept no new jobs, and let the running ones finish.</source>
        <translation>N’accepter aucune nouvelle tâche; celles en cours ici continuent.</translation>
    </message>
    <message>
        <source>Fail the node now, which ends its running jobs.</source>
        <translation>Tomber en panne immédiatement et mettre fin aux tâches en cours ici.</translation>
    </message>
    <message>
        <source>Accept jobs again.</source>
        <translation>Accepter de nouveau des tâches.</translation>
    </message>
    <message>
        <source>Jobs on this node</source>
        <translation>Tâches sur ce nœud</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Allocated cores</source>
        <translation>Cœurs alloués</translation>
    </message>
    <message>
        <source>Measured load</source>
        <translation>Charge mesurée</translation>
    </message>
    <message>
        <source>Allocated memory</source>
        <translation>Mémoire allouée</translation>
    </message>
    <message>
        <source>Allocated GPUs</source>
        <translation>GPU alloués</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Attributs</translation>
    </message>
    <message>
        <source>New job with a GPU</source>
        <translation>Nouvelle tâche avec GPU</translation>
    </message>
    <message>
        <source>New job on any %1</source>
        <translation>Nouvelle tâche sur un %1</translation>
    </message>
    <message>
        <source>New job here</source>
        <translation>Nouvelle tâche ici</translation>
    </message>
    <message>
        <source>No jobs here</source>
        <translation>Aucune tâche ici</translation>
    </message>
    <message>
        <source>Jobs here (%1)</source>
        <translation>Tâches ici (%1)</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln cœur</numerusform>
            <numerusform>%Ln cœurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Drainer</translation>
    </message>
    <message>
        <source>Fail the node</source>
        <translation>Mettre en panne</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Files</translation>
    </message>
    <message>
        <source>Reserved for</source>
        <translation>Réservé pour</translation>
    </message>
    <message>
        <source>Fail %1? That ends your jobs there.</source>
        <translation>Mettre %1 en panne ? Cela y termine vos tâches.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>slipway::ui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>slipway::ui::OptionsStep</name>
    <message>
        <source>Errors go with the output</source>
        <translation>Erreurs avec la sortie</translation>
    </message>
    <message>
        <source>File for errors</source>
        <translation>Fichier des erreurs</translation>
    </message>
    <message>
        <source>&amp;Output and error files</source>
        <translation>Fichiers de s&amp;ortie et d’erreurs</translation>
    </message>
    <message>
        <source>Named after the job&apos;s id</source>
        <translation>Nommé d’après l’ID de la tâche</translation>
    </message>
    <message>
        <source>%x stands for the job&apos;s name, %j for its id, and %a for an array task&apos;s number.</source>
        <translation>%x représente le nom de la tâche, %j son identifiant et %a le numéro d’une sous-tâche.</translation>
    </message>
    <message>
        <source>Exclu&amp;de nodes</source>
        <translation>Nœuds e&amp;xclus</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>démarre</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>se termine</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>échoue</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>To your address on the cluster</source>
        <translation>À votre adresse sur la grappe</translation>
    </message>
    <message>
        <source>Send &amp;mail when the job</source>
        <translation>Envoyer un cou&amp;rriel quand la tâche</translation>
    </message>
    <message>
        <source>Choose jobs…</source>
        <translation>Choisir des tâches…</translation>
    </message>
    <message>
        <source>&amp;Wait for jobs (dependencies)</source>
        <translation>A&amp;ttendre (dépendances)</translation>
    </message>
    <message>
        <source>&amp;Reservation</source>
        <translation>&amp;Réservation</translation>
    </message>
    <message>
        <source>Number of licences</source>
        <translation>Nombre de licences</translation>
    </message>
    <message>
        <source>&amp;Licence</source>
        <translation>&amp;Licence</translation>
    </message>
    <message>
        <source>Continue after the time limit or preemption</source>
        <translation>Continuer après la limite ou une préemption</translation>
    </message>
    <message>
        <source>Under %1 a job cannot put itself back in the queue.</source>
        <translation>Sous %1, une tâche ne peut pas se remettre en file.</translation>
    </message>
    <message>
        <source>A staged job starts in an empty folder each time, so a long run would not find its checkpoints.</source>
        <translation>Une tâche sur le disque du nœud démarre chaque fois dans un dossier vide; une exécution longue n’y trouverait pas ses points de reprise.</translation>
    </message>
    <message>
        <source>Your program gets SIGTERM and is started again, up to %1 times in all. It must save checkpoints and resume from them.</source>
        <translation>Votre programme reçoit SIGTERM et est relancé, jusqu’à %1 fois en tout. Il doit enregistrer des points de reprise et en repartir.</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Exécution longue</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PartitionTable</name>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Cores free</source>
        <translation>Cœurs libres</translation>
    </message>
    <message>
        <source>GPUs free</source>
        <translation>GPU libres</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitions</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PastJobPanel</name>
    <message>
        <source>Fix and resubmit…</source>
        <translation>Corriger et resoumettre…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pointe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>%L1 of %2 busy</source>
        <translation>%L1 occupés sur %2</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nœuds</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Démarrée</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Relancer…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineBar</name>
    <message>
        <source>Starts after</source>
        <translation>Démarre après</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Retirer l’étape</translation>
    </message>
    <message>
        <source>Remove this step, and its script?</source>
        <translation>Retirer cette étape et son script?</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminée</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>tâche %1</translation>
    </message>
    <message>
        <source>%1 starts a step when those before it have ended, even if they failed.</source>
        <translation>%1 démarre une étape quand les précédentes sont finies, même si elles ont échoué.</translation>
    </message>
    <message>
        <source>tasks %1</source>
        <translation>sous-tâches %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineGraph</name>
    <message>
        <source>The pipeline&apos;s steps</source>
        <translation>Les étapes du pipeline</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PipelineView</name>
    <message>
        <source>Resume from the failed step…</source>
        <translation>Reprendre à l’étape échouée…</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>Non soumise</translation>
    </message>
</context>
<context>
    <name>slipway::ui::PlannerPage</name>
    <message>
        <source>Take a new snapshot</source>
        <translation>Nouvel instantané</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Fastest way</source>
        <translation>Option la plus rapide</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Ouvrir un plan</translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation>%1 a été ouvert.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Export as PDF</source>
        <translation>Exporter en PDF</translation>
    </message>
    <message>
        <source>A plan for %1</source>
        <translation>Un plan pour %1</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>Looking for a snapshot…</source>
        <translation>Recherche d’un instantané…</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Hors ligne.</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Rien n’a été soumis.</translation>
    </message>
    <message>
        <source>Submitted: %1.</source>
        <translation>Soumis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Étape %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Submit the campaign to %1? It has %2 and %3 in total.</source>
        <translation>Soumettre la campagne à %1? Elle compte %2 et %3 en tout.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln étape</numerusform>
            <numerusform>%Ln étapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln sous-tâche</numerusform>
            <numerusform>%Ln sous-tâches</numerusform>
        </translation>
    </message>
    <message>
        <source>Submit it</source>
        <translation>Soumettre</translation>
    </message>
    <message>
        <source>Saved as the simulated cluster %1.</source>
        <translation>Elle figure parmi vos grappes sous le nom %1.</translation>
    </message>
    <message>
        <source>The plan is not saved. %1</source>
        <translation>Le plan n’est pas enregistré. %1</translation>
    </message>
    <message>
        <source>Plans from other windows</source>
        <translation>Plans d’autres fenêtres</translation>
    </message>
    <message>
        <source>The plan that was here is now under Plans from other windows.</source>
        <translation>Le plan qui était ici se trouve maintenant sous Plans d’autres fenêtres.</translation>
    </message>
    <message>
        <source>The later steps follow once it is found.</source>
        <translation>Les étapes suivantes partiront dès qu’elle sera retrouvée.</translation>
    </message>
    <message>
        <source>Replace the plan that is here? What you have not saved of it is lost.</source>
        <translation>Remplacer le plan actuel? Ce que vous n’en avez pas enregistré sera perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ProgramStep</name>
    <message>
        <source>Job n&amp;ame</source>
        <translation>&amp;Nom de la tâche</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>She&amp;ll</source>
        <translation>S&amp;hell</translation>
    </message>
    <message>
        <source>Edit this in the script</source>
        <translation>Modifier dans le script</translation>
    </message>
    <message>
        <source>C&amp;ommands</source>
        <translation>&amp;Commandes</translation>
    </message>
    <message>
        <source>This script&apos;s commands are edited in the script itself, on the right.</source>
        <translation>Les commandes de ce script se modifient dans le script même, à droite.</translation>
    </message>
    <message>
        <source>Soft&amp;ware</source>
        <translation>&amp;Logiciels</translation>
    </message>
    <message>
        <source>Your commands run in the image. To use srun or mpirun, which it lacks, put &quot;${in_image[@]}&quot; before each program that should run in it.</source>
        <translation>Vos commandes s’exécutent dans l’image. Pour utiliser srun ou mpirun, qu’elle n’a pas, mettez &quot;${in_image[@]}&quot; devant chaque programme qui doit s’y exécuter.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ProgressLine</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Copying %1 · %2 of %3 · file %4 of %5</source>
        <translation>Copie de %1 · %2 sur %3 · fichier %4 sur %5</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RemoteFolderDialog</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Choose a folder on the cluster</source>
        <translation>Choisir un dossier sur la grappe</translation>
    </message>
    <message>
        <source>Open a folder with a double click, or type the path of a new one.</source>
        <translation>Ouvrez un dossier d’un double clic, ou saisissez le chemin d’un nouveau.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RemovableList</name>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ReportDialog</name>
    <message>
        <source>The report</source>
        <translation>Le rapport</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Putting the report together…</source>
        <translation>Préparation du rapport…</translation>
    </message>
    <message>
        <source>Report on job %1</source>
        <translation>Rapport sur la tâche %1</translation>
    </message>
    <message>
        <source>Read it first, and delete whatever you would not send. Slipway withholds only what is named like a password or a token.</source>
        <translation>Lisez-le d’abord et supprimez ce que vous n’enverriez pas. Slipway ne masque que ce qui est nommé comme un mot de passe ou un jeton.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ResourcesStep</name>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>The default, %1</source>
        <translation>Par défaut, %1</translation>
    </message>
    <message>
        <source>None chosen</source>
        <translation>Aucune choisie</translation>
    </message>
    <message>
        <source>At most %1 here.</source>
        <translation>Au plus %1 ici.</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>&amp;Partition</translation>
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
        <translation>Minutes</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>Limite de &amp;temps</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s) in total.</source>
        <translation>
            <numerusform>%Ln cœur en tout.</numerusform>
            <numerusform>%Ln cœurs en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task is one running copy of a program, and its cores are for its threads. Only MPI and the like need more than one task.</source>
        <translation>Un processus est une copie en cours d’un programme, et ses cœurs servent à ses fils d’exécution. Seuls MPI et ses semblables en exigent plusieurs.</translation>
    </message>
    <message>
        <source>Each task is a separate process, which MPI must start. A program that only has threads needs one task with more cores.</source>
        <translation>Chaque processus est distinct et doit être lancé par MPI. Un programme qui n’a que des fils d’exécution demande un seul processus, avec plus de cœurs.</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>Au besoin</translation>
    </message>
    <message>
        <source>How tasks are counted</source>
        <translation>Base de calcul des processus</translation>
    </message>
    <message>
        <source>total</source>
        <translation>au total</translation>
    </message>
    <message>
        <source>per node</source>
        <translation>par nœud</translation>
    </message>
    <message>
        <source>Co&amp;res per task</source>
        <translation>&amp;Cœurs par processus</translation>
    </message>
    <message>
        <source>N&amp;odes</source>
        <translation>&amp;Nœuds</translation>
    </message>
    <message>
        <source>Tas&amp;ks</source>
        <translation>P&amp;rocessus</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>How memory is counted</source>
        <translation>Base de calcul de la mémoire</translation>
    </message>
    <message>
        <source>Whole node</source>
        <translation>Toute la mémoire</translation>
    </message>
    <message>
        <source>per core</source>
        <translation>par cœur</translation>
    </message>
    <message>
        <source>per GPU</source>
        <translation>par GPU</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Mémoire</translation>
    </message>
    <message>
        <source>A job that uses more is killed. One that asks for less starts sooner.</source>
        <translation>Une tâche qui en utilise plus est interrompue. Celle qui en demande moins démarre plus tôt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>GPU model or slice</source>
        <translation>Modèle ou tranche de GPU</translation>
    </message>
    <message>
        <source>How GPUs are counted</source>
        <translation>Base de calcul des GPU</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>Tout modèle</translation>
    </message>
    <message>
        <source>%1 (MIG slice)</source>
        <translation>%1 (tranche MIG)</translation>
    </message>
    <message>
        <source>per task</source>
        <translation>par processus</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>GP&amp;U</translation>
    </message>
    <message>
        <source>Any node</source>
        <translation>Tout nœud</translation>
    </message>
    <message>
        <source>A feature of the nodes</source>
        <translation>Un attribut des nœuds</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Et</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Ou</translation>
    </message>
    <message>
        <source>The node must have this feature as well</source>
        <translation>Le nœud doit aussi avoir cet attribut</translation>
    </message>
    <message>
        <source>This feature will do instead of the last one</source>
        <translation>Cet attribut peut remplacer le précédent</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>No features</source>
        <translation>Aucun attribut</translation>
    </message>
    <message>
        <source>Node feat&amp;ures</source>
        <translation>Attri&amp;buts des nœuds</translation>
    </message>
    <message>
        <source>Exclusive nodes</source>
        <translation>Nœuds exclusifs</translation>
    </message>
    <message>
        <source>&amp;Queue</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Co&amp;res</source>
        <translation>Cœu&amp;rs</translation>
    </message>
</context>
<context>
    <name>slipway::ui::RunList</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exéc.</translation>
    </message>
    <message>
        <source>Unused GiB-h</source>
        <translation>Gio-h perdus</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pointe</translation>
    </message>
    <message>
        <source>Jobs by name</source>
        <translation>Tâches par nom</translation>
    </message>
    <message>
        <source>Job names</source>
        <translation>Noms de tâches</translation>
    </message>
    <message>
        <source>No name matches.</source>
        <translation>Aucun nom ne correspond.</translation>
    </message>
    <message>
        <source>Choose one to see its runs, and what to ask for.</source>
        <translation>Choisissez-en un pour voir ses exécutions et quoi demander.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScenarioForm</name>
    <message>
        <source>The partition to change</source>
        <translation>La partition à modifier</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>First come, first served</source>
        <translation>Premier arrivé, premier servi</translation>
    </message>
    <message>
        <source>EASY backfilling</source>
        <translation>Remplissage EASY</translation>
    </message>
    <message>
        <source>Conservative</source>
        <translation>Conservateur</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorité</translation>
    </message>
    <message>
        <source>By age</source>
        <translation>Par ancienneté</translation>
    </message>
    <message>
        <source>By fair share</source>
        <translation>Par juste part</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Drain these nodes</source>
        <translation>Retirer ces nœuds</translation>
    </message>
    <message>
        <source>Such as n[01-04]</source>
        <translation>P. ex. n[01-04]</translation>
    </message>
    <message>
        <source>Max jobs per user</source>
        <translation>Tâches max. par utilisateur</translation>
    </message>
    <message>
        <source>Max cores per user</source>
        <translation>Cœurs max. par utilisateur</translation>
    </message>
    <message>
        <source>In the partition</source>
        <translation>Dans la partition</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>Ajouter des nœuds</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Cores per node</source>
        <translation>Cœurs par nœud</translation>
    </message>
    <message>
        <source>Memory per node</source>
        <translation>Mémoire par nœud</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> Gio</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPU par nœud</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>Same as partition</source>
        <translation>Comme la partition</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScenariosView</name>
    <message>
        <source>The scenario to change</source>
        <translation>Le scénario à modifier</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Ajouter un scénario</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Save as a simulated cluster</source>
        <translation>Garder comme grappe simulée</translation>
    </message>
    <message>
        <source> d</source>
        <translation> j</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The scenarios compared</source>
        <translation>Comparaison des scénarios</translation>
    </message>
    <message>
        <source>No scenario yet</source>
        <translation>Aucun scénario pour l’instant</translation>
    </message>
    <message>
        <source>Choose sacct output, an SWF log or a CSV of jobs</source>
        <translation>Choisir une sortie de sacct, un journal SWF ou un CSV de tâches</translation>
    </message>
    <message>
        <source>Workload length</source>
        <translation>Durée de la charge</translation>
    </message>
    <message>
        <source>Offered load</source>
        <translation>Charge soumise</translation>
    </message>
    <message>
        <source>Scenario %1</source>
        <translation>Scénario %1</translation>
    </message>
    <message>
        <source>Replay a file instead…</source>
        <translation>Rejouer plutôt un fichier…</translation>
    </message>
    <message>
        <source>Generate jobs instead</source>
        <translation>Générer plutôt des tâches</translation>
    </message>
    <message>
        <source>Replaying the jobs…</source>
        <translation>Simulation des tâches…</translation>
    </message>
    <message>
        <source>The jobs are those of %1.</source>
        <translation>Les tâches sont celles de %1.</translation>
    </message>
    <message>
        <source>Each column runs the same jobs on an empty cluster. Slowdown = (wait time + run time) / run time. Fairness is 100% when all users have the same slowdown.</source>
        <translation>Chaque colonne exécute les mêmes tâches sur une grappe vide. Le ralentissement est l’attente plus l’exécution, divisées par l’exécution. L’équité vaut 100&#xa0;% quand tous les utilisateurs sont ralentis également.</translation>
    </message>
    <message>
        <source>Each figure is the mean of %1 generated workloads. A difference is clear if they all show it.</source>
        <translation>Chaque chiffre est la moyenne de %1 charges générées. Une différence est nette si toutes la montrent.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::ScriptPane</name>
    <message>
        <source>The script</source>
        <translation>Le script</translation>
    </message>
    <message>
        <source>Convert it…</source>
        <translation>Le convertir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>As a file…</source>
        <translation>Comme fichier…</translation>
    </message>
    <message>
        <source>As a template…</source>
        <translation>Comme modèle…</translation>
    </message>
    <message>
        <source>For another scheduler…</source>
        <translation>Pour un autre ordonnanceur…</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Enregistrer le script</translation>
    </message>
    <message>
        <source>Template name</source>
        <translation>Quel nom donner au modèle?</translation>
    </message>
    <message>
        <source>Saved as the template &quot;%1&quot;.</source>
        <translation>Enregistré comme modèle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Replace the template &quot;%1&quot;?</source>
        <translation>Remplacer le modèle «&#xa0;%1&#xa0;»?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>This script is written for %1, and the cluster runs %2.</source>
        <translation>Ce script est écrit pour %1, alors que la grappe utilise %2.</translation>
    </message>
    <message>
        <source>No node can run this job.</source>
        <translation>Aucun nœud ne peut exécuter cette tâche.</translation>
    </message>
    <message numerus="yes">
        <source>There is room now, on %L1 of the %Ln matching node(s).</source>
        <translation>
            <numerusform>Il y a de la place sur %L1 nœud compatible (sur %Ln).</numerusform>
            <numerusform>Il y a de la place sur %L1 des %Ln nœuds compatibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job would wait for room on the %Ln matching node(s).</source>
        <translation>
            <numerusform>La tâche attendrait une place sur %Ln nœud compatible.</numerusform>
            <numerusform>La tâche attendrait une place sur les %Ln nœuds compatibles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) match the request.</source>
        <translation>
            <numerusform>%Ln nœud correspond à la demande.</numerusform>
            <numerusform>%Ln nœuds correspondent à la demande.</numerusform>
        </translation>
    </message>
    <message>
        <source>The job would wait for room under a limit.</source>
        <translation>La tâche attendrait de la place sous une limite.</translation>
    </message>
    <message>
        <source>The job would wait for the end of the reservation %1.</source>
        <translation>La tâche attendrait la fin de la réservation %1.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Makes a pipeline: the new job starts when the one before it has succeeded</source>
        <translation>Crée un pipeline&#xa0;: la nouvelle tâche démarre quand la précédente a réussi</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SetupView</name>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Your set-up on %1</source>
        <translation>Votre configuration sur %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>À vérifier</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SimulatedFiles</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>Le texte du fichier</translation>
    </message>
    <message>
        <source>Submit as a job…</source>
        <translation>Soumettre comme tâche…</translation>
    </message>
    <message>
        <source>No files here yet</source>
        <translation>Pas encore de fichiers</translation>
    </message>
    <message>
        <source>The scripts and the output of your simulated jobs appear here.</source>
        <translation>Les scripts et la sortie de vos tâches simulées apparaissent ici.</translation>
    </message>
    <message>
        <source>Add example jobs</source>
        <translation>Ajouter des tâches d’exemple</translation>
    </message>
    <message>
        <source>These are the scripts and the output of your simulated jobs. On a real cluster, you can also copy and edit files here.</source>
        <translation>Voici les scripts et la sortie de vos tâches simulées. Sur une vraie grappe, vous pouvez aussi copier et modifier des fichiers ici.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SimulationMenu</name>
    <message>
        <source>Sim&amp;ulation</source>
        <translation>Sim&amp;ulation</translation>
    </message>
    <message>
        <source>&amp;New simulated cluster…</source>
        <translation>&amp;Nouvelle grappe simulée…</translation>
    </message>
    <message>
        <source>Simulate a &amp;copy of this cluster</source>
        <translation>&amp;Simuler une copie de cette grappe</translation>
    </message>
    <message>
        <source>&amp;Add example jobs</source>
        <translation>&amp;Ajouter des tâches d’exemple</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>Re&amp;set…</source>
        <translation>Ré&amp;initialiser…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Supprimer…</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Start %1 afresh? Its jobs, its history and what its apps remember are deleted.</source>
        <translation>Repartir de zéro sur %1 ? Ses tâches, son historique et ce que ses applications ont retenu seront supprimés.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Delete the simulated cluster %1, with its profile, jobs and history?</source>
        <translation>Supprimer la grappe simulée %1, avec son profil, ses tâches et son historique ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::StartStep</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Start from this</source>
        <translation>Partir de ceci</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Earlier jobs</source>
        <translation>Tâches passées</translation>
    </message>
    <message>
        <source>&amp;Open a script…</source>
        <translation>&amp;Ouvrir un script…</translation>
    </message>
    <message>
        <source>What to start from</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Ouvrir un script de tâche</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import a template or a script</source>
        <translation>Importer un modèle ou un script</translation>
    </message>
    <message>
        <source>Export the template</source>
        <translation>Exporter le modèle</translation>
    </message>
    <message>
        <source>Delete the template &quot;%1&quot;?</source>
        <translation>Supprimer le modèle «&#xa0;%1&#xa0;»?</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>You have no templates yet. Make one with Save, above the script.</source>
        <translation>Vous n’avez pas encore de modèles. Créez-en un avec Enregistrer, au-dessus du script.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Rien ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>You have had no jobs here yet.</source>
        <translation>Vous n’avez pas encore eu de tâche ici.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Step</name>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Compte</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Votre choix par défaut</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SubmitPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Sui&amp;vant</translation>
    </message>
    <message>
        <source>&amp;Submit</source>
        <translation>&amp;Soumettre</translation>
    </message>
    <message>
        <source>Jobs cannot be submitted to saved output</source>
        <translation>Impossible de soumettre des tâches à une sortie enregistrée</translation>
    </message>
    <message>
        <source>Choose another cluster above, or &quot;Simulate a copy of this cluster&quot; from the Cluster menu.</source>
        <translation>Choisissez une autre grappe ci-dessus, ou «&#xa0;Simuler une copie de cette grappe&#xa0;» dans le menu Grappe.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Soumission…</translation>
    </message>
    <message>
        <source>Replace the job that you are writing? It has not been submitted or saved.</source>
        <translation>Remplacer la tâche en cours de rédaction? Elle n’a été ni soumise ni enregistrée.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>A job is still on its way to %1.</source>
        <translation>Une tâche est encore en route vers %1.</translation>
    </message>
    <message>
        <source>This job is not expected to run.</source>
        <translation>Cette tâche ne pourra probablement pas s’exécuter.</translation>
    </message>
    <message>
        <source>Submit it anyway</source>
        <translation>Soumettre quand même</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Submitted as job %1.</source>
        <translation>Tâche soumise sous le numéro %1.</translation>
    </message>
    <message>
        <source>The form is unchanged, ready for another job.</source>
        <translation>Le formulaire est tel que vous l’avez laissé, prêt pour la suivante.</translation>
    </message>
    <message>
        <source>The job was not submitted.</source>
        <translation>La tâche n’a pas été soumise.</translation>
    </message>
    <message>
        <source>Other drafts</source>
        <translation>Autres brouillons</translation>
    </message>
    <message>
        <source>Unsent jobs from other windows. Opening one keeps the job that is here.</source>
        <translation>Tâches non soumises d’autres fenêtres. En ouvrir une conserve celle qui est ici.</translation>
    </message>
    <message>
        <source>The job that you are writing is not saved. %1</source>
        <translation>La tâche que vous rédigez n’est pas enregistrée. %1</translation>
    </message>
    <message>
        <source>Asking the scheduler to check the job…</source>
        <translation>L’ordonnanceur vérifie la tâche…</translation>
    </message>
    <message>
        <source>The job or the cluster was changed during the check, so nothing was submitted.</source>
        <translation>La tâche ou la grappe a changé pendant la vérification&#xa0;: rien n’a été soumis.</translation>
    </message>
    <message>
        <source>These have changed only on the cluster, so the job gets the versions that are there:</source>
        <translation>Ces fichiers n’ont changé que sur la grappe; la tâche utilise donc les versions qui s’y trouvent&#xa0;:</translation>
    </message>
    <message>
        <source>Replace the script of this step? The other steps stay.</source>
        <translation>Remplacer le script de cette étape? Les autres étapes restent.</translation>
    </message>
    <message>
        <source>Job %1 is running, and would be cancelled.</source>
        <translation>La tâche %1 est en cours et serait annulée.</translation>
    </message>
    <message>
        <source>Submitted: %1.</source>
        <translation>Soumis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The steps before this one were submitted. Submit sends the rest.</source>
        <translation>Les étapes précédentes ont été soumises. Soumettre envoie les autres.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SweepModel</name>
    <message>
        <source>%1 (run %2)</source>
        <translation>%1 (exécution %2)</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Sous-tâche</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Elapsed</source>
        <translation>Écoulé</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Mémoire de pointe</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Cause of failure</source>
        <translation>Cause de l’échec</translation>
    </message>
</context>
<context>
    <name>slipway::ui::SweepWindow</name>
    <message>
        <source>The sweep&apos;s tasks</source>
        <translation>Les sous-tâches du balayage</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échouée</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Sous-tâches</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation>Échecs par cause</translation>
    </message>
    <message>
        <source>Cancel the selected tasks</source>
        <translation>Annuler les sous-tâches choisies</translation>
    </message>
    <message>
        <source>Change the waiting tasks…</source>
        <translation>Modifier celles en attente…</translation>
    </message>
    <message>
        <source>The tasks of job %1</source>
        <translation>Les sous-tâches de la tâche %1</translation>
    </message>
    <message>
        <source>&amp;Number in the log after</source>
        <translation>&amp;Nombre du journal après</translation>
    </message>
    <message>
        <source>&amp;Plot against</source>
        <translation>&amp;Tracer selon</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Sous-tâche</translation>
    </message>
    <message>
        <source>Reading the tasks…</source>
        <translation>Lecture des sous-tâches…</translation>
    </message>
    <message>
        <source>Run the failed tasks again (%1)…</source>
        <translation>Relancer les échecs (%1)…</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln task(s)? That cannot be undone.</source>
        <translation>
            <numerusform>Annuler %Ln sous-tâche? C’est irréversible.</numerusform>
            <numerusform>Annuler %Ln sous-tâches? C’est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Export the tasks</source>
        <translation>Exporter les sous-tâches</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TaskGrid</name>
    <message>
        <source>The array&apos;s tasks</source>
        <translation>Les sous-tâches du vecteur</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Sous-tâche %1&#xa0;: %2</translation>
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
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Fermer sans enregistrer vos modifications?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>A file is being saved.</source>
        <translation>Un fichier est en cours d’enregistrement.</translation>
    </message>
    <message>
        <source>Submit as a job…</source>
        <translation>Soumettre comme tâche…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimeHeatmap</name>
    <message>
        <source>%1% allocated</source>
        <translation>%1 % alloués</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Nodes against time</source>
        <translation>Les nœuds dans le temps</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Allocated:</source>
        <translation>Alloué :</translation>
    </message>
    <message>
        <source>Your jobs</source>
        <translation>Vos tâches</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>%1 (forecast)</source>
        <translation>%1 (prévision)</translation>
    </message>
    <message>
        <source>Forecast, if nothing more is submitted</source>
        <translation>Prévision, sans nouvelle soumission</translation>
    </message>
    <message>
        <source>Memory is not forecast</source>
        <translation>La mémoire n’est pas prévue</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimeView</name>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Reading the past…</source>
        <translation>Lecture du passé…</translation>
    </message>
    <message>
        <source>No past is known</source>
        <translation>Aucun passé n’est connu</translation>
    </message>
    <message>
        <source>It needs a listing of the nodes, and accounting with Start, End, AllocTRES and NodeList.</source>
        <translation>Il faut une liste des nœuds, et une comptabilité avec Start, End, AllocTRES et NodeList.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Clear the search, or choose another resource.</source>
        <translation>Effacez la recherche, ou choisissez une autre ressource.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimelineCanvas</name>
    <message>
        <source>Jobs on the nodes over time</source>
        <translation>Tâches sur les nœuds au fil du temps</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planifiée</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Hidden jobs</source>
        <translation>Tâches masquées</translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln cœur</numerusform>
            <numerusform>%Ln cœurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>Until about %1</source>
        <translation>Jusque vers %1</translation>
    </message>
    <message>
        <source>From about %1 to %2</source>
        <translation>D’environ %1 à %2</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TimelineView</name>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planifiée</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Réservé</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Simulating the queue…</source>
        <translation>Simulation de la suite…</translation>
    </message>
    <message>
        <source>One likely future.</source>
        <translation>Un avenir probable parmi d’autres.</translation>
    </message>
    <message>
        <source>This cluster has no GPUs.</source>
        <translation>Cette grappe n’a pas de GPU.</translation>
    </message>
    <message>
        <source>The planned job: %1</source>
        <translation>La tâche planifiée&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>slipway::ui::TopBar</name>
    <message>
        <source>Refresh</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Grappe</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Grappe</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Ajouter une grappe</translation>
    </message>
    <message>
        <source>&amp;Add cluster…</source>
        <translation>A&amp;jouter une grappe…</translation>
    </message>
    <message>
        <source>S&amp;witch cluster</source>
        <translation>&amp;Changer de grappe</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Ac&amp;tualiser</translation>
    </message>
    <message>
        <source>&amp;Open a snapshot or saved output…</source>
        <translation>&amp;Ouvrir un instantané ou une sortie enregistrée…</translation>
    </message>
    <message>
        <source>Open a snapshot or saved output</source>
        <translation>Ouvrir un instantané ou une sortie enregistrée</translation>
    </message>
    <message>
        <source>&amp;Save a snapshot…</source>
        <translation>&amp;Enregistrer un instantané…</translation>
    </message>
    <message>
        <source>Re&amp;move this connection…</source>
        <translation>&amp;Retirer cette connexion…</translation>
    </message>
    <message>
        <source>Save a snapshot</source>
        <translation>Enregistrer un instantané</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulée)</translation>
    </message>
    <message>
        <source>LIVE</source>
        <translation>EN DIRECT</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULÉE</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>ENREGISTRÉE</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>Stale: from %1 ago</source>
        <translation>Données périmées&#xa0;: il y a %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 as %2 · updated %3 ago</source>
        <translation>%1 en tant que %2 · actualisé il y a %3</translation>
    </message>
    <message>
        <source>Remove the connection &quot;%1&quot;? Your jobs on the cluster go on.</source>
        <translation>Retirer la connexion «&#xa0;%1&#xa0;»? Vos tâches continuent sur la grappe.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>This will be interrupted:</source>
        <translation>Ceci sera interrompu&#xa0;:</translation>
    </message>
    <message>
        <source>Nodes and other users&apos; jobs were updated %1 ago.</source>
        <translation>Les nœuds et les tâches des autres ont été actualisés il y a %1.</translation>
    </message>
    <message>
        <source>Open a &amp;folder of saved output…</source>
        <translation>Ouvrir un &amp;dossier de sorties enregistrées…</translation>
    </message>
    <message>
        <source>Open a folder of saved output</source>
        <translation>Ouvrir un dossier de sorties enregistrées</translation>
    </message>
</context>
<context>
    <name>slipway::ui::VariantsView</name>
    <message>
        <source>From history</source>
        <translation>D’après l’historique</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Open as a new job</source>
        <translation>Ouvrir comme nouvelle tâche</translation>
    </message>
    <message>
        <source>Add to the campaign</source>
        <translation>Ajouter à la campagne</translation>
    </message>
    <message>
        <source>Options for the job</source>
        <translation>Options pour la tâche</translation>
    </message>
    <message>
        <source>The fraction of the work that runs in parallel.</source>
        <translation>La fraction du travail qui s’exécute en parallèle.</translation>
    </message>
    <message>
        <source>The script of the job to plan</source>
        <translation>Le script de la tâche à planifier</translation>
    </message>
    <message>
        <source>Open a script…</source>
        <translation>Ouvrir un script…</translation>
    </message>
    <message>
        <source>Open a job script</source>
        <translation>Ouvrir un script de tâche</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>La tâche</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Parallel fraction</source>
        <translation>Fraction parallèle</translation>
    </message>
    <message>
        <source>Comparing the options…</source>
        <translation>Comparaison des options…</translation>
    </message>
</context>
<context>
    <name>slipway::ui::WasteView</name>
    <message>
        <source>Grouping</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>By user</source>
        <translation>Par utilisateur</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Par compte</translation>
    </message>
    <message>
        <source>By partition</source>
        <translation>Par partition</translation>
    </message>
    <message>
        <source>By job name</source>
        <translation>Par nom de tâche</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>The most wasteful jobs</source>
        <translation>Les tâches qui gaspillent le plus</translation>
    </message>
    <message>
        <source>This accounting has no such column, so all jobs are in one row.</source>
        <translation>Cette comptabilité n’a pas cette colonne : toutes les tâches sont donc sur une ligne.</translation>
    </message>
    <message>
        <source>Choose a row on the left to see only its jobs. Unused is the request less the peak, times the hours run, and Used is the peak&apos;s share of the request, for jobs whose peak is exact.</source>
        <translation>Choisissez une ligne à gauche pour ne voir que ses tâches. L’inutilisé est la demande moins la pointe, multipliée par les heures d’exécution, et l’utilisé est la part de la pointe dans la demande, pour les tâches dont la pointe est exacte.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Welcome</name>
    <message>
        <source>Try a job</source>
        <translation>Essayer une tâche</translation>
    </message>
    <message>
        <source>Connect my cluster</source>
        <translation>Connecter ma grappe</translation>
    </message>
    <message>
        <source>Open saved output</source>
        <translation>Ouvrir une sortie</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Un dossier…</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un fichier…</translation>
    </message>
    <message>
        <source>Welcome. This is a simulated cluster with example jobs, so nothing that you try here costs anything.</source>
        <translation>Bienvenue. Cette grappe est simulée, avec des tâches d’exemple : vos essais ne coûtent rien.</translation>
    </message>
</context>
<context>
    <name>slipway::ui::Workspace</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
</TS>
