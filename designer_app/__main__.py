from designer_app.cli import main

main()
