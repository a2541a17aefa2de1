; Installs for one user, with no administrator. The user's data is elsewhere, and is never touched.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma
Name "Slipway"
OutFile "..\${NAME}-setup.exe"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Slipway"
InstallDir "$LOCALAPPDATA\Programs\Slipway"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "slipway.ico"
!define MUI_UNICON "slipway.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\slipway.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Polish

; French and Polish are model-translated.
LangString RUNNING ${LANG_ENGLISH} "Slipway is running. Close it, and then try again."
LangString RUNNING ${LANG_FRENCH} "Slipway est ouvert. Fermez-le, puis réessayez."
LangString RUNNING ${LANG_POLISH} "Slipway jest uruchomiony. Zamknij go i spróbuj ponownie."

; Windows lets nobody write to a program that is running.
!macro AwaitClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro AwaitClosed "slipway.exe"
  !insertmacro AwaitClosed "slipway-cli.exe"
  ; So that no file of an earlier version stays.
  ReadRegStr $0 HKCU "${KEY}" "InstallLocation"
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${NAME}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Slipway.lnk" "$INSTDIR\slipway.exe"
  WriteRegStr HKCU "${KEY}" "DisplayName" "Slipway"
  WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${KEY}" "DisplayIcon" "$INSTDIR\slipway.exe"
  WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro AwaitClosed "slipway.exe"
  !insertmacro AwaitClosed "slipway-cli.exe"
  !include removals.nsh
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Slipway.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
