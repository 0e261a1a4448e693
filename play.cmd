@echo off
rem Sets up whatever is missing, then runs `hearthside` with these arguments.
setlocal
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "runner="
py -3 -c "%new_enough%" >nul 2>&1 && set "runner=py -3"
if not defined runner python -c "%new_enough%" >nul 2>&1 && set "runner=python"
if not defined runner where /q uv && set "runner=uv run --no-project --python 3.13 python"
if not defined runner (
  echo Hearthside needs Python 3.11 or newer, or uv. Try: winget install --id astral-sh.uv 1>&2
  exit /b 1
)
%runner% "%~dp0tools\prepare.py" play || exit /b 1
"%~dp0.venv\Scripts\python.exe" -m hearthside %*
