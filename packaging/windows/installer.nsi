; Installs for one user, so it needs no administrator. pack.cmake defines VERSION, TREE, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID zlib
Name "Ledge"
OutFile "${OUTPUT}"
BrandingText "Ledge ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ledge"
!define CLASSES "Software\Classes"
!define EDITOR "$INSTDIR\ledge-editor.exe"
InstallDir "$LOCALAPPDATA\Programs\Ledge"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "../../assets/icon.ico"
!define MUI_UNICON "../../assets/icon.ico"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Ledge will be removed. Your projects, settings and unsaved work stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Ledge joins "Open with" for these, and leaves their usual program as it is.
!macro for_each_other_kind step
    !insertmacro ${step} ".json"
    !insertmacro ${step} ".tmx"
    !insertmacro ${step} ".tmj"
    !insertmacro ${step} ".world"
    !insertmacro ${step} ".tiled-project"
    !insertmacro ${step} ".ldtk"
    !insertmacro ${step} ".ogmo"
!macroend

!macro offer_for extension
    WriteRegStr HKCU "${CLASSES}\Applications\ledge-editor.exe\SupportedTypes" "${extension}" ""
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithList\ledge-editor.exe" "" ""
!macroend

!macro withdraw_for extension
    DeleteRegKey HKCU "${CLASSES}\${extension}\OpenWithList\ledge-editor.exe"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithList"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro tell_explorer
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

Section
    ; An earlier version takes its own files away, as this one may not have them all.
    IfFileExists "$INSTDIR\uninstall-ledge.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall-ledge.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall-ledge.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Ledge.lnk" "${EDITOR}"

    WriteRegStr HKCU "${CLASSES}\.ledge" "" "Ledge.Project"
    WriteRegStr HKCU "${CLASSES}\Ledge.Project" "" "Ledge project"
    WriteRegStr HKCU "${CLASSES}\Ledge.Project\DefaultIcon" "" '"${EDITOR}",0'
    WriteRegStr HKCU "${CLASSES}\Ledge.Project\shell\open\command" "" '"${EDITOR}" "%1"'
    WriteRegStr HKCU "${CLASSES}\Applications\ledge-editor.exe\shell\open\command" "" '"${EDITOR}" "%1"'
    !insertmacro for_each_other_kind offer_for
    !insertmacro tell_explorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Ledge"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-ledge.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-ledge.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ledge.lnk"

    DeleteRegKey HKCU "${CLASSES}\.ledge"
    DeleteRegKey HKCU "${CLASSES}\Ledge.Project"
    DeleteRegKey HKCU "${CLASSES}\Applications\ledge-editor.exe"
    !insertmacro for_each_other_kind withdraw_for
    !insertmacro tell_explorer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
