<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.slipway.Slipway</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Slipway</name>
  <summary>Submit, watch and plan jobs on a batch cluster</summary>
  <summary xml:lang="fr">Soumettre, suivre et planifier des tâches sur une grappe de calcul</summary>
  <summary xml:lang="pl">Zlecaj, śledź i planuj zadania na klastrze obliczeniowym</summary>
  <description>
    <p>
      Slipway is for people who use a university's Slurm, PBS or Grid Engine cluster. It connects over SSH and installs
      nothing there. Simulated clusters are built in, so you can try it without an account.
    </p>
    <ul>
      <li>Start a job from a recipe, and have its script checked as you type</li>
      <li>See which nodes and GPUs are free, and read why a job waits or failed</li>
      <li>Learn from past jobs how much memory to ask for</li>
      <li>Find out when a job will finish, and what would be faster</li>
      <li>Open a shell, a notebook or a graphical program on a node</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.slipway.Slipway.desktop</launchable>
  <provides>
    <binary>slipway</binary>
    <binary>slipway-cli</binary>
  </provides>
  <requires>
    <display_length compare="ge">720</display_length>
  </requires>
  <languages>
    <lang>en</lang>
    <lang>fr</lang>
    <lang>pl</lang>
  </languages>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
