; Installs for the current user alone, and so needs no administrator. Progress and edits are never removed.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib
Name "zstep"
OutFile "${OUT}"
Icon "${ICON}"
InstallDir "$LOCALAPPDATA\Programs\zstep"
BrandingText "zstep ${VERSION}"
AutoCloseWindow true

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\zstep"

LoadLanguageFile "${NSISDIR}/Contrib/Language files/English.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/Spanish.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/Japanese.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/Russian.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/SimpChinese.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/TradChinese.nlf"

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

Section
    ; An earlier version's files go first.
    IfFileExists "$INSTDIR\uninstall-zstep.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall-zstep.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall-zstep.exe"
    CreateShortcut "$SMPROGRAMS\zstep.lnk" "$INSTDIR\zstep.exe"
    WriteRegStr HKCU "${KEY}" DisplayName "zstep"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\zstep.exe"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall-zstep.exe"'
    IfSilent +2
        Exec '"$INSTDIR\zstep.exe"'
SectionEnd

Section Uninstall
    !include "${STAGE}.nsh"
    Delete "$INSTDIR\uninstall-zstep.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\zstep.lnk"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
